udbox: 0.3.0
cpu: AMD EPYC
today:
  cs_cac: {model: best/cs_cac.current, source: raw, words: 10849, cpu_seconds: 18.3, peak_mib: 258, Words: 99.839, Sentences: 100.0, UPOS: 98.181, Lemmas: 94.828, LAS: 89.098}
  da_ddt: {model: best/da_ddt.current, source: raw, words: 10031, cpu_seconds: 13.59, peak_mib: 304, Words: 99.82, Sentences: 92.718, UPOS: 96.898, Lemmas: 97.686, LAS: 83.495}
  de_gsd: {model: best/de_gsd.current, source: raw, words: 16483, cpu_seconds: 22.63, peak_mib: 308, Words: 99.782, Sentences: 84.39, UPOS: 95.98, Lemmas: 96.24, LAS: 83.015}
  es_gsd: {model: best/es_gsd.current, source: raw, words: 12006, cpu_seconds: 14.92, peak_mib: 308, Words: 99.742, Sentences: 93.095, UPOS: 95.801, Lemmas: 97.168, LAS: 88.754}
  fa_seraji: {model: best/fa_seraji.current, source: raw, words: 16000, cpu_seconds: 19.88, peak_mib: 317, Words: 99.763, Sentences: 97.915, UPOS: 97.596, Lemmas: 98.214, LAS: 88.783}
  fi_tdt: {model: best/fi_tdt.current, source: raw, words: 21035, cpu_seconds: 36.1, peak_mib: 342, Words: 99.342, Sentences: 85.259, UPOS: 96.065, Lemmas: 90.944, LAS: 85.368}
  fr_gsd: {model: best/fr_gsd.current, source: raw, words: 10003, cpu_seconds: 13.22, peak_mib: 378, Words: 99.176, Sentences: 92.624, UPOS: 96.489, Lemmas: 97.558, LAS: 89.037}
  he_iahltwiki: {model: best/he_iahltwiki.current, source: raw, words: 10727, cpu_seconds: 15.24, peak_mib: 378, Words: 94.739, Sentences: 96.782, UPOS: 90.844, Lemmas: 90.471, LAS: 79.801}
  hr_set: {model: best/hr_set.current, source: raw, words: 24261, cpu_seconds: 34.01, peak_mib: 378, Words: 99.932, Sentences: 93.28, UPOS: 98.003, Lemmas: 97.282, LAS: 89.64}
  id_gsd: {model: best/id_gsd.current, source: raw, words: 11744, cpu_seconds: 14.88, peak_mib: 378, Words: 99.634, Sentences: 88.87, UPOS: 93.668, Lemmas: 97.957, LAS: 81.396}
  ja_gsd: {model: ja_gsd.current, source: raw, words: 13019, cpu_seconds: 1.5, peak_mib: 88, Words: 98.553, Sentences: 99.724, UPOS: 95.344, Lemmas: 96.189, LAS: 87.614}
  ko_kaist: {model: best/ko_kaist.current, source: raw, words: 28339, cpu_seconds: 54.66, peak_mib: 378, Words: 99.896, Sentences: 99.803, UPOS: 94.641, Lemmas: 87.587, LAS: 82.416}
  nl_alpino: {model: best/nl_alpino.current, source: raw, words: 11045, cpu_seconds: 15.52, peak_mib: 378, Words: 99.814, Sentences: 90.378, UPOS: 96.492, Lemmas: 94.446, LAS: 88.434}
  no_bokmaal: {model: best/no_bokmaal.current, source: raw, words: 29944, cpu_seconds: 38.37, peak_mib: 378, Words: 99.776, Sentences: 98.244, UPOS: 97.79, Lemmas: 98.668, LAS: 91.337}
  ro_rrt: {model: best/ro_rrt.current, source: raw, words: 16329, cpu_seconds: 22.47, peak_mib: 378, Words: 99.605, Sentences: 94.55, UPOS: 97.443, Lemmas: 97.761, LAS: 89.003}
  ru_gsd: {model: best/ru_gsd.current, source: raw, words: 11353, cpu_seconds: 17.63, peak_mib: 378, Words: 99.279, Sentences: 95.542, UPOS: 96.904, Lemmas: 95.373, LAS: 88.31}
  sl_ssj: {model: best/sl_ssj.current, source: raw, words: 25411, cpu_seconds: 35.4, peak_mib: 378, Words: 99.699, Sentences: 97.38, UPOS: 97.599, Lemmas: 96.789, LAS: 90.256}
  sv_talbanken: {model: best/sv_talbanken.current, source: raw, words: 20383, cpu_seconds: 27.78, peak_mib: 378, Words: 99.887, Sentences: 97.617, UPOS: 98.126, Lemmas: 96.084, LAS: 89.436}
  tr_boun: {model: best/tr_boun.current, source: raw, words: 12081, cpu_seconds: 20.3, peak_mib: 378, Words: 97.723, Sentences: 84.422, UPOS: 88.683, Lemmas: 90.198, LAS: 69.021}
  zh_gsdsimp: {model: best/zh_gsdsimp.current, source: raw, words: 12058, cpu_seconds: 23.26, peak_mib: 378, Words: 95.962, Sentences: 99.097, UPOS: 91.575, Lemmas: 95.904, LAS: 75.754}
peers:
  UDPipe 1:
    release: '2.5'
    sets:
      cs_cac: {Words: 100.0, Sentences: 99.7, UPOS: 98.3, Lemmas: 97.0, LAS: 82.8}
      da_ddt: {Words: 99.8, Sentences: 89.8, UPOS: 95.4, Lemmas: 94.7, LAS: 76.0}
      de_gsd: {Words: 99.6, Sentences: 80.9, UPOS: 91.7, Lemmas: 95.4, LAS: 72.7}
      es_gsd: {Words: 99.8, Sentences: 94.5, UPOS: 95.5, Lemmas: 95.9, LAS: 82.0}
      fa_seraji: {Words: 99.7, Sentences: 98.8, UPOS: 96.0, Lemmas: 93.6, LAS: 79.6}
      fi_tdt: {Words: 99.7, Sentences: 88.6, UPOS: 94.3, Lemmas: 86.9, LAS: 76.8}
      fr_gsd: {Words: 98.8, Sentences: 93.6, UPOS: 95.8, Lemmas: 96.6, LAS: 84.3}
      hr_set: {Words: 100.0, Sentences: 94.4, UPOS: 96.5, Lemmas: 95.3, LAS: 77.7}
      id_gsd: {Words: 100.0, Sentences: 94.1, UPOS: 93.0, Lemmas: 92.2, LAS: 74.6}
      ja_gsd: {Words: 90.6, Sentences: 94.7, UPOS: 88.0, Lemmas: 89.8, LAS: 73.7}
      ko_kaist: {Words: 100.0, Sentences: 100.0, UPOS: 93.3, Lemmas: 88.5, LAS: 70.6}
      nl_alpino: {Words: 99.8, Sentences: 88.6, UPOS: 94.1, Lemmas: 95.1, LAS: 78.2}
      no_bokmaal: {Words: 100.0, Sentences: 96.5, UPOS: 96.6, Lemmas: 96.9, LAS: 84.4}
      ro_rrt: {Words: 99.7, Sentences: 95.3, UPOS: 96.7, Lemmas: 96.6, LAS: 80.0}
      ru_gsd: {Words: 99.5, Sentences: 96.2, UPOS: 95.0, Lemmas: 92.3, LAS: 77.4}
      sl_ssj: {Words: 98.0, Sentences: 68.0, UPOS: 94.2, Lemmas: 93.4, LAS: 76.4}
      sv_talbanken: {Words: 99.9, Sentences: 96.1, UPOS: 95.6, Lemmas: 95.4, LAS: 78.6}
      zh_gsdsimp: {Words: 90.3, Sentences: 99.1, UPOS: 84.2, Lemmas: 90.3, LAS: 58.7}
  Stanza 1.5.1:
    release: '2.12'
    sets:
      cs_cac: {Words: 99.57, Sentences: 100.0, UPOS: 98.52, Lemmas: 97.46, LAS: 88.71}
      da_ddt: {Words: 99.97, Sentences: 91.81, UPOS: 98.3, Lemmas: 97.88, LAS: 86.61}
      de_gsd: {Words: 99.6, Sentences: 83.84, UPOS: 95.61, Lemmas: 97.23, LAS: 81.8}
      es_gsd: {Words: 99.8, Sentences: 95.6, UPOS: 97.07, Lemmas: 98.42, LAS: 89.57}
      fa_seraji: {Words: 99.72, Sentences: 99.25, UPOS: 97.69, Lemmas: 98.18, LAS: 87.96}
      fi_tdt: {Words: 99.7, Sentences: 90.7, UPOS: 97.51, Lemmas: 95.98, LAS: 88.31}
      fr_gsd: {Words: 99.5, Sentences: 95.03, UPOS: 97.63, Lemmas: 98.2, LAS: 91.28}
      he_iahltwiki: {Words: 94.61, Sentences: 96.78, UPOS: 91.69, Lemmas: 92.51, LAS: 81.19}
      hr_set: {Words: 99.96, Sentences: 97.08, UPOS: 98.21, Lemmas: 96.6, LAS: 86.95}
      id_gsd: {Words: 99.64, Sentences: 93.04, UPOS: 94.16, Lemmas: 98.28, LAS: 80.83}
      ja_gsd: {Words: 97.37, Sentences: 99.72, UPOS: 96.38, Lemmas: 96.02, LAS: 89.29}
      ko_kaist: {Words: 100.0, Sentences: 99.93, UPOS: 95.74, Lemmas: 94.1, LAS: 85.5}
      nl_alpino: {Words: 99.87, Sentences: 90.08, UPOS: 96.75, Lemmas: 95.33, LAS: 88.67}
      no_bokmaal: {Words: 99.88, Sentences: 97.7, UPOS: 98.38, Lemmas: 98.61, LAS: 91.85}
      ro_rrt: {Words: 99.73, Sentences: 95.72, UPOS: 97.5, Lemmas: 97.42, LAS: 86.86}
      ru_gsd: {Words: 99.58, Sentences: 97.33, UPOS: 97.63, Lemmas: 95.51, LAS: 85.89}
      sl_ssj: {Words: 99.93, Sentences: 99.26, UPOS: 98.41, Lemmas: 97.69, LAS: 90.8}
      sv_talbanken: {Words: 99.97, Sentences: 97.49, UPOS: 98.28, Lemmas: 97.92, LAS: 87.85}
      tr_boun: {Words: 96.32, Sentences: 90.08, UPOS: 89.92, Lemmas: 90.37, LAS: 65.17}
      zh_gsdsimp: {Words: 92.14, Sentences: 99.1, UPOS: 88.82, Lemmas: 92.07, LAS: 70.65}
  UDPipe 2:
    release: '2.17'
    sets:
      cs_cac: {Words: 99.99, Sentences: 99.68, UPOS: 99.58, Lemmas: 99.27, LAS: 94.95}
      da_ddt: {Words: 99.82, Sentences: 89.8, UPOS: 97.99, Lemmas: 97.52, LAS: 86.6}
      de_gsd: {Words: 99.79, Sentences: 83.32, UPOS: 96.87, Lemmas: 97.19, LAS: 84.36}
      es_gsd: {Words: 99.73, Sentences: 95.26, UPOS: 97.1, Lemmas: 98.62, LAS: 90.26}
      fa_seraji: {Words: 99.65, Sentences: 99.25, UPOS: 97.97, Lemmas: 98.57, LAS: 89.17}
      fi_tdt: {Words: 99.66, Sentences: 89.97, UPOS: 97.67, Lemmas: 92.07, LAS: 88.07}
      fr_gsd: {Words: 98.88, Sentences: 93.82, UPOS: 97.43, Lemmas: 97.73, LAS: 91.21}
      he_iahltwiki: {Words: 88.56, Sentences: 97.16, UPOS: 86.16, Lemmas: 87.24, LAS: 74.01}
      hr_set: {Words: 99.93, Sentences: 94.79, UPOS: 98.46, Lemmas: 97.64, LAS: 89.46}
      id_gsd: {Words: 99.49, Sentences: 93.04, UPOS: 94.35, Lemmas: 98.14, LAS: 81.91}
      ja_gsd: {Words: 96.17, Sentences: 100.0, UPOS: 95.07, Lemmas: 95.1, LAS: 87.28}
      ko_kaist: {Words: 100.0, Sentences: 100.0, UPOS: 96.21, Lemmas: 94.39, LAS: 86.97}
      nl_alpino: {Words: 99.78, Sentences: 91.16, UPOS: 97.97, Lemmas: 95.99, LAS: 92.25}
      no_bokmaal: {Words: 99.82, Sentences: 97.27, UPOS: 98.38, Lemmas: 98.67, LAS: 92.84}
      ro_rrt: {Words: 99.7, Sentences: 95.5, UPOS: 97.86, Lemmas: 98.1, LAS: 88.84}
      ru_gsd: {Words: 99.5, Sentences: 96.49, UPOS: 98.06, Lemmas: 97.2, LAS: 89.11}
      sl_ssj: {Words: 99.94, Sentences: 98.95, UPOS: 98.85, Lemmas: 98.69, LAS: 92.92}
      sv_talbanken: {Words: 99.87, Sentences: 95.53, UPOS: 98.67, Lemmas: 98.53, LAS: 90.52}
      tr_boun: {Words: 96.57, Sentences: 86.25, UPOS: 90.01, Lemmas: 90.59, LAS: 67.27}
      zh_gsdsimp: {Words: 90.13, Sentences: 98.8, UPOS: 86.67, Lemmas: 90.09, LAS: 69.52}
