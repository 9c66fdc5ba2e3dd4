udbox: 0.3.0
cpu: AMD EPYC
today:
  cs_cac: {model: best/cs_cac.current, source: raw, words: 10849, cpu_seconds: 17.3, peak_mib: 258, Words: 99.839, Sentences: 100.0, UPOS: 98.181, Lemmas: 94.828, LAS: 89.098}
  da_ddt: {model: best/da_ddt.current, source: raw, words: 10031, cpu_seconds: 13.06, peak_mib: 330, Words: 99.82, Sentences: 92.718, UPOS: 96.898, Lemmas: 97.686, LAS: 83.495}
  de_gsd: {model: best/de_gsd.current, source: raw, words: 16483, cpu_seconds: 21.23, peak_mib: 334, Words: 99.782, Sentences: 84.39, UPOS: 95.98, Lemmas: 96.24, LAS: 83.015}
  es_gsd: {model: best/es_gsd.current, source: raw, words: 12006, cpu_seconds: 14.27, peak_mib: 371, Words: 99.742, Sentences: 93.095, UPOS: 95.801, Lemmas: 97.168, LAS: 88.754}
  fa_seraji: {model: best/fa_seraji.current, source: raw, words: 16000, cpu_seconds: 19.28, peak_mib: 371, Words: 99.763, Sentences: 97.915, UPOS: 97.596, Lemmas: 98.214, LAS: 88.783}
  fi_tdt: {model: best/fi_tdt.current, source: raw, words: 21036, cpu_seconds: 34.5, peak_mib: 371, Words: 99.364, Sentences: 85.354, UPOS: 96.091, Lemmas: 90.97, LAS: 85.394}
  fr_gsd: {model: best/fr_gsd.current, source: raw, words: 10003, cpu_seconds: 12.51, peak_mib: 373, Words: 99.176, Sentences: 92.624, UPOS: 96.489, Lemmas: 97.558, LAS: 89.037}
  he_iahltwiki: {model: best/he_iahltwiki.current, source: raw, words: 10727, cpu_seconds: 14.8, peak_mib: 373, Words: 94.739, Sentences: 96.782, UPOS: 90.844, Lemmas: 90.471, LAS: 79.801}
  hr_set: {model: best/hr_set.current, source: raw, words: 24261, cpu_seconds: 32.88, peak_mib: 373, Words: 99.932, Sentences: 93.28, UPOS: 98.003, Lemmas: 97.282, LAS: 89.64}
  id_gsd: {model: best/id_gsd.current, source: raw, words: 11744, cpu_seconds: 14.39, peak_mib: 374, Words: 99.634, Sentences: 88.87, UPOS: 93.668, Lemmas: 97.957, LAS: 81.396}
  ja_gsd: {model: ja_gsd.current, source: raw, words: 13019, cpu_seconds: 1.16, peak_mib: 88, Words: 98.553, Sentences: 99.724, UPOS: 95.344, Lemmas: 96.189, LAS: 87.614}
  ko_kaist: {model: best/ko_kaist.current, source: raw, words: 28339, cpu_seconds: 53.13, peak_mib: 374, Words: 99.896, Sentences: 99.803, UPOS: 94.641, Lemmas: 87.587, LAS: 82.416}
  nl_alpino: {model: best/nl_alpino.current, source: raw, words: 11045, cpu_seconds: 15.16, peak_mib: 374, Words: 99.814, Sentences: 90.378, UPOS: 96.492, Lemmas: 94.446, LAS: 88.434}
  no_bokmaal: {model: best/no_bokmaal.current, source: raw, words: 29944, cpu_seconds: 38.53, peak_mib: 374, Words: 99.776, Sentences: 98.244, UPOS: 97.79, Lemmas: 98.668, LAS: 91.337}
  ro_rrt: {model: best/ro_rrt.current, source: raw, words: 16329, cpu_seconds: 23.04, peak_mib: 374, Words: 99.605, Sentences: 94.55, UPOS: 97.443, Lemmas: 97.761, LAS: 89.003}
  ru_gsd: {model: best/ru_gsd.current, source: raw, words: 11354, cpu_seconds: 18.38, peak_mib: 376, Words: 99.292, Sentences: 95.542, UPOS: 96.917, Lemmas: 95.369, LAS: 88.289}
  sl_ssj: {model: best/sl_ssj.current, source: raw, words: 25415, cpu_seconds: 36.12, peak_mib: 376, Words: 99.723, Sentences: 97.38, UPOS: 97.623, Lemmas: 96.813, LAS: 90.316}
  sv_talbanken: {model: best/sv_talbanken.current, source: raw, words: 20383, cpu_seconds: 27.82, peak_mib: 376, Words: 99.887, Sentences: 97.617, UPOS: 98.126, Lemmas: 96.084, LAS: 89.436}
  tr_boun: {model: best/tr_boun.current, source: raw, words: 12081, cpu_seconds: 18.73, peak_mib: 379, Words: 97.723, Sentences: 84.422, UPOS: 88.683, Lemmas: 90.198, LAS: 69.021}
  zh_gsdsimp: {model: best/zh_gsdsimp.current, source: raw, words: 12058, cpu_seconds: 22.09, peak_mib: 379, Words: 95.962, Sentences: 99.097, UPOS: 91.575, Lemmas: 95.904, LAS: 75.754}
task:
  ar_pud: {model: best-nc/ar_padt.current, source: raw, words: 20732, cpu_seconds: 33.76, peak_mib: 273, Words: 97.196, Sentences: 97.866, UPOS: 78.49, Lemmas: 0.0, LAS: 63.486}
  bg: {model: best-nc/bg, source: psegmor, words: 15719, cpu_seconds: 21.53, peak_mib: 256, Words: 99.908, Sentences: 92.831, UPOS: 97.58, Lemmas: 94.31, LAS: 91.639}
  bxr: {model: bxr, source: psegmor, words: 10028, cpu_seconds: 0.49, peak_mib: 67, Words: 99.352, Sentences: 91.814, UPOS: 84.118, Lemmas: 81.396, LAS: 28.754}
  ca: {model: best-gpl/ca, source: psegmor, words: 57912, cpu_seconds: 68.65, peak_mib: 247, Words: 99.969, Sentences: 98.945, UPOS: 98.037, Lemmas: 97.834, LAS: 89.304}
  cs_cac: {model: best/cs_cac, source: psegmor, words: 10862, cpu_seconds: 17.28, peak_mib: 343, Words: 99.991, Sentences: 100.0, UPOS: 98.269, Lemmas: 97.1, LAS: 88.879}
  cs_cltt: {model: best/cs_cltt, source: raw, words: 10713, cpu_seconds: 18.0, peak_mib: 370, Words: 99.51, Sentences: 91.089, UPOS: 98.353, Lemmas: 98.148, LAS: 88.387}
  cs_pud: {model: best/cs_cac, source: psegmor, words: 18621, cpu_seconds: 26.91, peak_mib: 370, Words: 99.288, Sentences: 96.429, UPOS: 96.549, Lemmas: 95.222, LAS: 87.271}
  cu: {model: cu, source: raw, words: 10031, cpu_seconds: 0.88, peak_mib: 76, Words: 100.0, Sentences: 50.527, UPOS: 95.923, Lemmas: 92.752, LAS: 75.456}
  da: {model: best/da, source: psegmor, words: 10045, cpu_seconds: 13.22, peak_mib: 370, Words: 99.691, Sentences: 79.362, UPOS: 95.037, Lemmas: 94.628, LAS: 83.287}
  de: {model: best-nc/de, source: psegmor, words: 16287, cpu_seconds: 21.24, peak_mib: 335, Words: 99.647, Sentences: 79.109, UPOS: 90.831, Lemmas: 95.611, LAS: 81.812}
  de_pud: {model: best-nc/de, source: psegmor, words: 21068, cpu_seconds: 26.36, peak_mib: 335, Words: 97.997, Sentences: 86.489, UPOS: 84.382, Lemmas: 3.095, LAS: 76.22}
  en_lines: {model: best-nc/en_lines, source: raw, words: 15631, cpu_seconds: 18.06, peak_mib: 339, Words: 99.894, Sentences: 89.436, UPOS: 97.341, Lemmas: 99.894, LAS: 85.145}
  en_partut: {model: best-nc/en_partut, source: raw, words: 11540, cpu_seconds: 13.24, peak_mib: 350, Words: 99.688, Sentences: 97.898, UPOS: 96.984, Lemmas: 98.344, LAS: 90.032}
  en_pud: {model: best/en, source: raw, words: 21167, cpu_seconds: 24.15, peak_mib: 373, Words: 99.705, Sentences: 96.201, UPOS: 96.313, Lemmas: 96.285, LAS: 89.701}
  es: {model: best-nc/es, source: psegmor, words: 11997, cpu_seconds: 14.04, peak_mib: 350, Words: 99.687, Sentences: 94.146, UPOS: 95.604, Lemmas: 95.754, LAS: 86.919}
  es_ancora: {model: best-gpl/es_ancora, source: psegmor, words: 52613, cpu_seconds: 58.76, peak_mib: 317, Words: 99.952, Sentences: 97.054, UPOS: 98.147, Lemmas: 97.985, LAS: 88.315}
  es_pud: {model: best-nc/es, source: psegmor, words: 23255, cpu_seconds: 26.39, peak_mib: 350, Words: 99.471, Sentences: 93.419, UPOS: 88.148, Lemmas: 3.429, LAS: 82.24}
  et: {model: best-nc/et, source: raw, words: 12405, cpu_seconds: 19.8, peak_mib: 350, Words: 99.851, Sentences: 92.865, UPOS: 95.845, Lemmas: 90.494, LAS: 82.079}
  eu: {model: best-nc/eu, source: psegmor, words: 24376, cpu_seconds: 37.29, peak_mib: 350, Words: 99.963, Sentences: 99.583, UPOS: 92.361, Lemmas: 93.198, LAS: 77.612}
  fa: {model: best/fa, source: psegmor, words: 15994, cpu_seconds: 18.84, peak_mib: 373, Words: 99.638, Sentences: 97.997, UPOS: 96.002, Lemmas: 93.266, LAS: 87.307}
  fi: {model: best/fi, source: psegmor, words: 21008, cpu_seconds: 34.03, peak_mib: 373, Words: 99.627, Sentences: 84.562, UPOS: 94.009, Lemmas: 86.133, LAS: 85.591}
  fi_ftb: {model: best/fi_ftb, source: psegmor, words: 16296, cpu_seconds: 27.64, peak_mib: 373, Words: 99.877, Sentences: 83.834, UPOS: 91.861, Lemmas: 88.435, LAS: 82.954}
  fi_pud: {model: best/fi, source: psegmor, words: 15782, cpu_seconds: 26.84, peak_mib: 373, Words: 99.614, Sentences: 93.673, UPOS: 95.606, Lemmas: 86.255, LAS: 87.604}
  fr: {model: best-nc/fr, source: psegmor, words: 10078, cpu_seconds: 12.54, peak_mib: 350, Words: 98.866, Sentences: 93.591, UPOS: 95.333, Lemmas: 96.437, LAS: 84.944}
  fr_partut: {model: best-nc/fr_partut, source: raw, words: 10671, cpu_seconds: 13.26, peak_mib: 374, Words: 99.62, Sentences: 98.137, UPOS: 97.54, Lemmas: 96.434, LAS: 90.68}
  fr_pud: {model: best-nc/fr, source: psegmor, words: 24762, cpu_seconds: 30.3, peak_mib: 377, Words: 98.166, Sentences: 92.315, UPOS: 87.902, Lemmas: 4.8, LAS: 80.039}
  fr_sequoia: {model: best-lgpllr/fr_sequoia, source: raw, words: 10058, cpu_seconds: 13.11, peak_mib: 247, Words: 99.483, Sentences: 83.087, UPOS: 98.15, Lemmas: 98.697, LAS: 89.546}
  ga: {model: best/ga, source: raw, words: 10133, cpu_seconds: 15.74, peak_mib: 373, Words: 99.699, Sentences: 97.905, UPOS: 93.473, Lemmas: 91.658, LAS: 74.767}
  gl: {model: gl, source: psegmor, words: 29745, cpu_seconds: 0.75, peak_mib: 71, Words: 99.924, Sentences: 96.152, UPOS: 96.845, Lemmas: 96.721, LAS: 79.915}
  gl_treegal: {model: best-lgpllr/gl_treegal, source: raw, words: 10095, cpu_seconds: 11.48, peak_mib: 318, Words: 99.332, Sentences: 84.872, UPOS: 96.768, Lemmas: 96.729, LAS: 81.13}
  grc: {model: grc, source: psegmor, words: 20964, cpu_seconds: 0.71, peak_mib: 70, Words: 99.95, Sentences: 98.432, UPOS: 82.132, Lemmas: 81.907, LAS: 69.213}
  grc_proiel: {model: best-nc/grc_proiel, source: psegmor, words: 13314, cpu_seconds: 39.5, peak_mib: 377, Words: 100.0, Sentences: 43.111, UPOS: 95.719, Lemmas: 92.249, LAS: 66.051}
  he: {model: best-nc/he, source: psegmor, words: 11316, cpu_seconds: 16.19, peak_mib: 377, Words: 84.816, Sentences: 99.389, UPOS: 80.476, Lemmas: 78.908, LAS: 60.889}
  hi_pud: {model: best-nc/hi_hdtb.current, source: raw, words: 23628, cpu_seconds: 34.07, peak_mib: 367, Words: 98.961, Sentences: 96.733, UPOS: 86.613, Lemmas: 0.0, LAS: 58.621}
  hr: {model: best/hr, source: psegmor, words: 13226, cpu_seconds: 18.11, peak_mib: 373, Words: 99.932, Sentences: 96.919, UPOS: 95.668, Lemmas: 94.405, LAS: 87.722}
  hsb: {model: hsb, source: psegmor, words: 10718, cpu_seconds: 0.48, peak_mib: 66, Words: 99.842, Sentences: 90.69, UPOS: 90.296, Lemmas: 87.704, LAS: 63.298}
  hu: {model: best-nc/hu, source: raw, words: 10459, cpu_seconds: 16.41, peak_mib: 377, Words: 99.861, Sentences: 97.763, UPOS: 96.915, Lemmas: 95.174, LAS: 86.191}
  id: {model: best-nc/id, source: raw, words: 11779, cpu_seconds: 14.68, peak_mib: 377, Words: 99.987, Sentences: 88.499, UPOS: 93.595, Lemmas: 99.987, LAS: 79.171}
  it: {model: best-nc/it, source: psegmor, words: 10411, cpu_seconds: 12.76, peak_mib: 377, Words: 99.731, Sentences: 97.101, UPOS: 97.071, Lemmas: 97.062, LAS: 91.012}
  it_pud: {model: best-nc/it, source: psegmor, words: 23806, cpu_seconds: 27.35, peak_mib: 377, Words: 99.169, Sentences: 96.579, UPOS: 93.072, Lemmas: 95.496, LAS: 90.157}
  ja: {model: ja, source: psegmor, words: 12699, cpu_seconds: 0.51, peak_mib: 69, Words: 89.682, Sentences: 94.918, UPOS: 87.082, Lemmas: 88.923, LAS: 70.119}
  ja_pud: {model: ja, source: psegmor, words: 27348, cpu_seconds: 0.44, peak_mib: 72, Words: 91.061, Sentences: 94.892, UPOS: 88.69, Lemmas: 90.064, LAS: 74.933}
  kk: {model: best/kk, source: raw, words: 10052, cpu_seconds: 16.26, peak_mib: 373, Words: 97.263, Sentences: 94.772, UPOS: 84.132, Lemmas: 77.172, LAS: 61.369}
  la_ittb: {model: best-nc/la_ittb, source: psegmor, words: 10562, cpu_seconds: 13.75, peak_mib: 377, Words: 99.986, Sentences: 93.244, UPOS: 97.212, Lemmas: 97.988, LAS: 78.578}
  la_proiel: {model: la_proiel, source: psegmor, words: 12152, cpu_seconds: 0.3, peak_mib: 82, Words: 100.0, Sentences: 25.795, UPOS: 94.824, Lemmas: 94.223, LAS: 63.627}
  nl: {model: best/nl, source: psegmor, words: 11490, cpu_seconds: 15.51, peak_mib: 379, Words: 99.878, Sentences: 77.141, UPOS: 90.999, Lemmas: 89.624, LAS: 75.078}
  nl_lassysmall: {model: best-nc/nl_lassysmall, source: psegmor, words: 10083, cpu_seconds: 14.18, peak_mib: 378, Words: 99.926, Sentences: 78.622, UPOS: 96.861, Lemmas: 97.892, LAS: 81.883}
  no_bokmaal: {model: best-nc/no_bokmaal, source: psegmor, words: 29962, cpu_seconds: 37.2, peak_mib: 379, Words: 99.746, Sentences: 95.762, UPOS: 96.746, Lemmas: 96.543, LAS: 89.214}
  no_nynorsk: {model: best-nc/no_nynorsk, source: psegmor, words: 24777, cpu_seconds: 33.79, peak_mib: 379, Words: 99.847, Sentences: 91.228, UPOS: 96.375, Lemmas: 96.149, LAS: 86.523}
  pl: {model: best-gpl/pl, source: psegmor, words: 10811, cpu_seconds: 16.25, peak_mib: 322, Words: 99.875, Sentences: 98.909, UPOS: 95.305, Lemmas: 93.14, LAS: 88.737}
  pt_br: {model: best-nc/pt_br, source: psegmor, words: 31520, cpu_seconds: 36.77, peak_mib: 379, Words: 99.844, Sentences: 96.839, UPOS: 96.972, Lemmas: 98.743, LAS: 89.879}
  pt_pud: {model: best/pt, source: raw, words: 23286, cpu_seconds: 27.61, peak_mib: 379, Words: 99.466, Sentences: 97.324, UPOS: 89.962, Lemmas: 12.501, LAS: 81.014}
  ro: {model: best/ro, source: psegmor, words: 16328, cpu_seconds: 22.07, peak_mib: 379, Words: 99.645, Sentences: 93.425, UPOS: 96.398, Lemmas: 96.356, LAS: 87.376}
  ru: {model: best-nc/ru, source: psegmor, words: 11547, cpu_seconds: 19.39, peak_mib: 379, Words: 99.909, Sentences: 96.42, UPOS: 94.471, Lemmas: 74.354, LAS: 84.564}
  ru_pud: {model: best-nc/ru, source: psegmor, words: 19084, cpu_seconds: 27.22, peak_mib: 379, Words: 97.179, Sentences: 98.953, UPOS: 85.854, Lemmas: 0.0, LAS: 79.507}
  sk: {model: best/sk, source: psegmor, words: 13028, cpu_seconds: 20.55, peak_mib: 388, Words: 100.0, Sentences: 83.528, UPOS: 92.186, Lemmas: 86.015, LAS: 89.876}
  sl: {model: best-nc/sl, source: psegmor, words: 14077, cpu_seconds: 19.66, peak_mib: 379, Words: 99.957, Sentences: 99.239, UPOS: 96.342, Lemmas: 94.985, LAS: 91.284}
  sl_sst: {model: best-nc/sl_sst, source: raw, words: 10000, cpu_seconds: 15.5, peak_mib: 379, Words: 100.0, Sentences: 9.197, UPOS: 94.09, Lemmas: 95.66, LAS: 61.41}
  sme: {model: sme, source: psegmor, words: 10013, cpu_seconds: 0.49, peak_mib: 68, Words: 99.875, Sentences: 98.79, UPOS: 86.81, Lemmas: 81.856, LAS: 68.371}
  sv: {model: best/sv, source: psegmor, words: 20371, cpu_seconds: 27.25, peak_mib: 388, Words: 99.838, Sentences: 96.373, UPOS: 95.411, Lemmas: 95.234, LAS: 89.325}
  sv_lines: {model: best-nc/sv_lines, source: raw, words: 15030, cpu_seconds: 19.76, peak_mib: 379, Words: 99.977, Sentences: 88.792, UPOS: 97.721, Lemmas: 99.977, LAS: 86.643}
  sv_pud: {model: best-nc/sv_lines, source: raw, words: 19101, cpu_seconds: 24.93, peak_mib: 379, Words: 99.688, Sentences: 96.729, UPOS: 91.243, Lemmas: 0.0, LAS: 81.635}
  ug: {model: best/ug, source: raw, words: 10386, cpu_seconds: 20.85, peak_mib: 388, Words: 99.363, Sentences: 84.509, UPOS: 85.905, Lemmas: 26.308, LAS: 62.512}
  uk: {model: best-nc/uk, source: raw, words: 12928, cpu_seconds: 19.9, peak_mib: 379, Words: 99.845, Sentences: 95.944, UPOS: 96.589, Lemmas: 93.78, LAS: 86.246}
  ur: {model: best-nc/ur, source: psegmor, words: 14806, cpu_seconds: 18.01, peak_mib: 379, Words: 100.0, Sentences: 98.318, UPOS: 91.706, Lemmas: 92.517, LAS: 80.785}
  vi: {model: best/vi, source: raw, words: 11993, cpu_seconds: 15.65, peak_mib: 388, Words: 91.507, Sentences: 93.251, UPOS: 86.203, Lemmas: 91.114, LAS: 59.838}
  zh: {model: best-nc/zh, source: psegmor, words: 12108, cpu_seconds: 21.05, peak_mib: 379, Words: 88.914, Sentences: 98.189, UPOS: 82.687, Lemmas: 88.905, LAS: 61.02}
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
