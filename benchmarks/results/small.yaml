udbox: 0.3.0
cpu: AMD EPYC
today:
  cs_cac: {model: cs_cac.current, source: raw, words: 10849, cpu_seconds: 0.81, peak_mib: 70, Words: 99.839, Sentences: 100.0, UPOS: 97.969, Lemmas: 94.514, LAS: 83.755}
  da_ddt: {model: da_ddt.current, source: raw, words: 10031, cpu_seconds: 0.68, peak_mib: 69, Words: 99.82, Sentences: 92.718, UPOS: 96.549, Lemmas: 97.626, LAS: 80.772}
  de_gsd: {model: de_gsd.current, source: raw, words: 16483, cpu_seconds: 0.99, peak_mib: 75, Words: 99.782, Sentences: 84.39, UPOS: 95.434, Lemmas: 96.277, LAS: 80.068}
  es_gsd: {model: es_gsd.current, source: raw, words: 12006, cpu_seconds: 0.83, peak_mib: 76, Words: 99.742, Sentences: 93.095, UPOS: 95.377, Lemmas: 96.984, LAS: 85.03}
  fa_seraji: {model: fa_seraji.current, source: raw, words: 16000, cpu_seconds: 0.99, peak_mib: 80, Words: 99.763, Sentences: 97.915, UPOS: 97.127, Lemmas: 97.945, LAS: 85.867}
  fi_tdt: {model: fi_tdt.current, source: raw, words: 21036, cpu_seconds: 1.89, peak_mib: 84, Words: 99.364, Sentences: 85.354, UPOS: 94.861, Lemmas: 90.795, LAS: 79.295}
  fr_gsd: {model: fr_gsd.current, source: raw, words: 10003, cpu_seconds: 0.45, peak_mib: 77, Words: 99.176, Sentences: 92.624, UPOS: 96.479, Lemmas: 97.318, LAS: 86.239}
  he_iahltwiki: {model: he_iahltwiki.current, source: raw, words: 10727, cpu_seconds: 1.13, peak_mib: 77, Words: 94.739, Sentences: 96.782, UPOS: 89.222, Lemmas: 90.07, LAS: 75.961}
  hr_set: {model: hr_set.current, source: raw, words: 24261, cpu_seconds: 1.13, peak_mib: 74, Words: 99.932, Sentences: 93.28, UPOS: 97.723, Lemmas: 96.898, LAS: 85.703}
  id_gsd: {model: id_gsd.current, source: raw, words: 11744, cpu_seconds: 0.78, peak_mib: 75, Words: 99.634, Sentences: 88.87, UPOS: 93.711, Lemmas: 97.787, LAS: 80.868}
  ja_gsd: {model: ja_gsd.current, source: raw, words: 13019, cpu_seconds: 1.13, peak_mib: 88, Words: 98.553, Sentences: 99.724, UPOS: 95.344, Lemmas: 96.189, LAS: 87.614}
  ko_kaist: {model: ko_kaist.current, source: raw, words: 28339, cpu_seconds: 1.73, peak_mib: 103, Words: 99.896, Sentences: 99.803, UPOS: 94.806, Lemmas: 88.003, LAS: 82.176}
  nl_alpino: {model: nl_alpino.current, source: raw, words: 11045, cpu_seconds: 0.63, peak_mib: 81, Words: 99.814, Sentences: 90.378, UPOS: 95.903, Lemmas: 94.373, LAS: 84.089}
  no_bokmaal: {model: no_bokmaal.current, source: raw, words: 29944, cpu_seconds: 1.1, peak_mib: 84, Words: 99.776, Sentences: 98.244, UPOS: 97.399, Lemmas: 98.561, LAS: 88.847}
  ro_rrt: {model: ro_rrt.current, source: raw, words: 16329, cpu_seconds: 1.01, peak_mib: 79, Words: 99.605, Sentences: 94.55, UPOS: 97.265, Lemmas: 97.786, LAS: 86.265}
  ru_gsd: {model: ru_gsd.current, source: raw, words: 11354, cpu_seconds: 0.82, peak_mib: 73, Words: 99.292, Sentences: 95.542, UPOS: 96.601, Lemmas: 94.947, LAS: 84.621}
  sl_ssj: {model: sl_ssj.current, source: raw, words: 25415, cpu_seconds: 1.04, peak_mib: 80, Words: 99.723, Sentences: 97.38, UPOS: 96.868, Lemmas: 96.38, LAS: 85.931}
  sv_talbanken: {model: sv_talbanken.current, source: raw, words: 20383, cpu_seconds: 0.74, peak_mib: 84, Words: 99.887, Sentences: 97.617, UPOS: 97.566, Lemmas: 96.202, LAS: 85.397}
  tr_boun: {model: tr_boun.current, source: raw, words: 12081, cpu_seconds: 1.05, peak_mib: 82, Words: 97.723, Sentences: 84.422, UPOS: 88.905, Lemmas: 90.486, LAS: 66.609}
  zh_gsdsimp: {model: zh_gsdsimp.current, source: raw, words: 12058, cpu_seconds: 0.8, peak_mib: 93, Words: 95.962, Sentences: 99.097, UPOS: 90.395, Lemmas: 95.887, LAS: 72.879}
others:
  am_att: {model: xx, source: raw, words: 5245, cpu_seconds: 0.52, peak_mib: 65, Words: 34.127, Sentences: 98.703, UPOS: 23.114, Lemmas: 0.013, LAS: 1.088}
  ar_padt: {model: ar_padt.current, source: raw, words: 28306, cpu_seconds: 1.75, peak_mib: 107, Words: 99.215, Sentences: 66.573, UPOS: 95.694, Lemmas: 92.349, LAS: 78.78}
  be_hse: {model: be_hse.current, source: raw, words: 16129, cpu_seconds: 1.05, peak_mib: 76, Words: 98.425, Sentences: 81.797, UPOS: 94.54, Lemmas: 86.547, LAS: 76.922}
  bg_btb: {model: bg_btb.current, source: raw, words: 15716, cpu_seconds: 1.04, peak_mib: 80, Words: 99.847, Sentences: 92.883, UPOS: 98.308, Lemmas: 97.067, LAS: 87.888}
  ca_ancora: {model: ca_ancora.current, source: raw, words: 59512, cpu_seconds: 2.5, peak_mib: 86, Words: 99.956, Sentences: 98.892, UPOS: 97.632, Lemmas: 97.775, LAS: 85.377}
  egy_ujaen: {model: egy_ujaen.current, source: raw, words: 11587, cpu_seconds: 0.81, peak_mib: 72, Words: 98.705, Sentences: 23.492, UPOS: 87.428, Lemmas: 89.166, LAS: 59.094}
  el_gud: {model: el_gud.current, source: raw, words: 10636, cpu_seconds: 0.67, peak_mib: 68, Words: 99.948, Sentences: 94.608, UPOS: 97.306, Lemmas: 94.974, LAS: 88.175}
  en_lines: {model: en_lines.current, source: raw, words: 19984, cpu_seconds: 0.9, peak_mib: 71, Words: 99.89, Sentences: 90.836, UPOS: 96.973, Lemmas: 98.174, LAS: 85.188}
  eo_prago: {model: xx, source: raw, words: 3146, cpu_seconds: 0.1, peak_mib: 67, Words: 98.97, Sentences: 73.276, UPOS: 52.226, Lemmas: 0.634, LAS: 27.888}
  es_ancora: {model: es_ancora.current, source: raw, words: 53608, cpu_seconds: 2.38, peak_mib: 87, Words: 99.903, Sentences: 97.506, UPOS: 97.838, Lemmas: 98.618, LAS: 84.505}
  et_edt: {model: et_edt.current, source: raw, words: 48476, cpu_seconds: 2.72, peak_mib: 100, Words: 99.867, Sentences: 90.392, UPOS: 96.603, Lemmas: 94.707, LAS: 81.365}
  eu_bdt: {model: eu_bdt.current, source: raw, words: 24380, cpu_seconds: 1.12, peak_mib: 73, Words: 99.955, Sentences: 99.666, UPOS: 93.896, Lemmas: 93.633, LAS: 78.106}
  fa_perdt: {model: fa_perdt.current, source: raw, words: 24107, cpu_seconds: 1.22, peak_mib: 82, Words: 99.561, Sentences: 99.623, UPOS: 93.93, Lemmas: 96.629, LAS: 81.737}
  fo_farpahc: {model: fo_farpahc.current, source: raw, words: 8631, cpu_seconds: 0.49, peak_mib: 62, Words: 99.635, Sentences: 92.386, UPOS: 97.424, Lemmas: 86.842, LAS: 81.713}
  fr_alts: {model: fr_alts.current, source: raw, words: 20196, cpu_seconds: 0.88, peak_mib: 78, Words: 97.904, Sentences: 75.327, UPOS: 93.892, Lemmas: 91.988, LAS: 79.255}
  fr_parisstories: {model: fr_parisstories.current, source: raw, words: 10271, cpu_seconds: 0.44, peak_mib: 87, Words: 99.65, Sentences: 92.826, UPOS: 97.946, Lemmas: 98.958, LAS: 77.835}
  fr_rhapsodie: {model: fr_rhapsodie.current, source: raw, words: 12204, cpu_seconds: 0.49, peak_mib: 87, Words: 99.627, Sentences: 99.643, UPOS: 97.692, Lemmas: 98.627, LAS: 83.37}
  fr_sequoia: {model: fr_sequoia.current, source: raw, words: 10054, cpu_seconds: 0.67, peak_mib: 68, Words: 99.433, Sentences: 83.032, UPOS: 97.87, Lemmas: 98.487, LAS: 88.765}
  frm_profiterole: {model: frm_profiterole.current, source: raw, words: 13826, cpu_seconds: 0.78, peak_mib: 71, Words: 99.989, Sentences: 78.298, UPOS: 97.357, Lemmas: 94.586, LAS: 84.345}
  fro_profiterole: {model: fro_profiterole.current, source: raw, words: 34282, cpu_seconds: 0.83, peak_mib: 72, Words: 99.64, Sentences: 99.784, UPOS: 93.384, Lemmas: 99.614, LAS: 78.163}
  ga_idt: {model: ga_idt.current, source: raw, words: 10103, cpu_seconds: 0.52, peak_mib: 72, Words: 99.842, Sentences: 97.577, UPOS: 94.597, Lemmas: 94.785, LAS: 78.023}
  ga_twittirish: {model: ga_twittirish.current, source: raw, words: 15347, cpu_seconds: 0.88, peak_mib: 82, Words: 98.473, Sentences: 31.524, UPOS: 89.415, Lemmas: 89.331, LAS: 69.214}
  gl_ctg: {model: gl_ctg.current, source: raw, words: 29753, cpu_seconds: 1.36, peak_mib: 77, Words: 99.112, Sentences: 94.688, UPOS: 95.827, Lemmas: 97.032, LAS: 79.307}
  gl_treegal: {model: gl_treegal.current, source: raw, words: 10095, cpu_seconds: 0.46, peak_mib: 72, Words: 99.332, Sentences: 85.0, UPOS: 95.531, Lemmas: 96.966, LAS: 76.864}
  grc_perseus: {model: grc_perseus.current, source: raw, words: 20965, cpu_seconds: 1.44, peak_mib: 85, Words: 99.971, Sentences: 98.619, UPOS: 93.984, Lemmas: 85.416, LAS: 68.257}
  grc_proiel: {model: grc_proiel.current, source: raw, words: 13314, cpu_seconds: 0.75, peak_mib: 85, Words: 100.0, Sentences: 37.778, UPOS: 94.149, Lemmas: 85.204, LAS: 68.086}
  grc_ptnk: {model: grc_ptnk.current, source: raw, words: 10344, cpu_seconds: 0.46, peak_mib: 72, Words: 99.971, Sentences: 56.166, UPOS: 97.226, Lemmas: 92.576, LAS: 80.986}
  gu_gujtb: {model: xx, source: raw, words: 1796, cpu_seconds: 0.06, peak_mib: 67, Words: 91.117, Sentences: 75.067, UPOS: 33.306, Lemmas: 12.768, LAS: 9.019}
  gv_cadhan: {model: gv_cadhan.current, source: raw, words: 10217, cpu_seconds: 0.47, peak_mib: 82, Words: 98.181, Sentences: 99.613, UPOS: 93.309, Lemmas: 93.221, LAS: 84.04}
  ha_northernautogramm: {model: xx, source: raw, words: 15459, cpu_seconds: 0.42, peak_mib: 74, Words: 97.685, Sentences: 77.278, UPOS: 38.565, Lemmas: 0.0, LAS: 11.56}
  hbo_ptnk: {model: hbo_ptnk.current, source: raw, words: 8838, cpu_seconds: 0.84, peak_mib: 79, Words: 77.992, Sentences: 98.063, UPOS: 74.439, Lemmas: 67.669, LAS: 53.343}
  he_htb: {model: he_htb.current, source: raw, words: 11771, cpu_seconds: 0.8, peak_mib: 86, Words: 89.669, Sentences: 100.0, UPOS: 82.909, Lemmas: 83.299, LAS: 61.123}
  he_iahltknesset: {model: he_iahltknesset.current, source: raw, words: 6389, cpu_seconds: 0.74, peak_mib: 71, Words: 96.171, Sentences: 99.441, UPOS: 91.715, Lemmas: 92.437, LAS: 77.044}
  hi_hdtb: {model: hi_hdtb.current, source: raw, words: 35462, cpu_seconds: 1.43, peak_mib: 81, Words: 99.865, Sentences: 96.493, UPOS: 96.682, Lemmas: 98.536, LAS: 90.069}
  ht_adolphe: {model: ht_adolphe.current, source: raw, words: 10021, cpu_seconds: 0.27, peak_mib: 78, Words: 100.0, Sentences: 84.77, UPOS: 95.24, Lemmas: 98.892, LAS: 60.253}
  hu_szeged: {model: hu_szeged.current, source: raw, words: 10456, cpu_seconds: 0.47, peak_mib: 100, Words: 99.837, Sentences: 98.096, UPOS: 95.35, Lemmas: 94.279, LAS: 79.497}
  hy_armtdp: {model: hy_armtdp.current, source: raw, words: 10532, cpu_seconds: 0.55, peak_mib: 77, Words: 98.42, Sentences: 95.659, UPOS: 94.287, Lemmas: 94.25, LAS: 76.862}
  hy_bsut: {model: hy_bsut.current, source: raw, words: 10232, cpu_seconds: 0.46, peak_mib: 77, Words: 99.79, Sentences: 97.138, UPOS: 96.245, Lemmas: 97.124, LAS: 81.537}
  hyw_armtdp: {model: hyw_armtdp.current, source: raw, words: 13500, cpu_seconds: 0.69, peak_mib: 79, Words: 99.707, Sentences: 97.797, UPOS: 93.5, Lemmas: 93.996, LAS: 77.588}
  id_csui: {model: id_csui.current, source: raw, words: 10026, cpu_seconds: 0.59, peak_mib: 66, Words: 99.517, Sentences: 91.105, UPOS: 95.759, Lemmas: 96.985, LAS: 78.796}
  is_gc: {model: is_gc.current, source: raw, words: 10326, cpu_seconds: 0.55, peak_mib: 82, Words: 99.599, Sentences: 92.54, UPOS: 89.548, Lemmas: 88.232, LAS: 68.624}
  is_modern: {model: is_modern.current, source: raw, words: 10111, cpu_seconds: 0.5, peak_mib: 85, Words: 99.408, Sentences: 87.374, UPOS: 96.011, Lemmas: 95.389, LAS: 75.99}
  it_isdt: {model: it_isdt.current, source: raw, words: 10418, cpu_seconds: 0.44, peak_mib: 83, Words: 99.669, Sentences: 96.296, UPOS: 97.039, Lemmas: 96.242, LAS: 87.353}
  it_markit: {model: it_markit.current, source: raw, words: 10199, cpu_seconds: 0.54, peak_mib: 87, Words: 99.838, Sentences: 98.675, UPOS: 96.543, Lemmas: 88.228, LAS: 82.373}
  it_old: {model: it_old.current, source: raw, words: 12090, cpu_seconds: 0.72, peak_mib: 89, Words: 98.968, Sentences: 98.667, UPOS: 94.131, Lemmas: 94.461, LAS: 72.91}
  it_parlamint: {model: it_parlamint.current, source: raw, words: 10417, cpu_seconds: 0.54, peak_mib: 91, Words: 99.688, Sentences: 96.169, UPOS: 97.77, Lemmas: 98.365, LAS: 85.646}
  it_partut: {model: it_partut.current, source: raw, words: 3637, cpu_seconds: 0.21, peak_mib: 83, Words: 99.876, Sentences: 100.0, UPOS: 97.678, Lemmas: 98.062, LAS: 90.147}
  it_twittiro: {model: it_twittiro.current, source: raw, words: 2968, cpu_seconds: 0.27, peak_mib: 91, Words: 99.226, Sentences: 30.581, UPOS: 94.616, Lemmas: 94.145, LAS: 73.116}
  ja_gsdluw: {model: ja_gsdluw.current, source: raw, words: 10443, cpu_seconds: 1.09, peak_mib: 89, Words: 97.58, Sentences: 99.724, UPOS: 94.255, Lemmas: 93.671, LAS: 86.608}
  jv_csui: {model: id_gsd.current, source: raw, words: 13750, cpu_seconds: 0.63, peak_mib: 79, Words: 92.678, Sentences: 94.355, UPOS: 49.977, Lemmas: 76.062, LAS: 18.845}
  ka_glc: {model: ka_glc.current, source: raw, words: 10016, cpu_seconds: 0.55, peak_mib: 79, Words: 98.749, Sentences: 96.488, UPOS: 94.052, Lemmas: 92.357, LAS: 74.916}
  ka_gnc: {model: ka_gnc.current, source: raw, words: 10278, cpu_seconds: 0.71, peak_mib: 80, Words: 98.131, Sentences: 88.875, UPOS: 88.551, Lemmas: 84.94, LAS: 72.819}
  kk_ktb: {model: kk_ktb.current, source: raw, words: 10052, cpu_seconds: 0.72, peak_mib: 69, Words: 97.273, Sentences: 94.772, UPOS: 84.232, Lemmas: 76.494, LAS: 63.114}
  ko_ksl: {model: ko_ksl.current, source: raw, words: 11108, cpu_seconds: 0.83, peak_mib: 79, Words: 99.959, Sentences: 99.331, UPOS: 95.647, Lemmas: 90.939, LAS: 84.935}
  ky_ktmu: {model: ky_ktmu.current, source: raw, words: 11632, cpu_seconds: 0.54, peak_mib: 74, Words: 97.885, Sentences: 98.233, UPOS: 90.142, Lemmas: 85.98, LAS: 70.829}
  la_circse: {model: la_circse.current, source: raw, words: 11129, cpu_seconds: 0.84, peak_mib: 92, Words: 99.34, Sentences: 6.011, UPOS: 88.414, Lemmas: 86.257, LAS: 35.554}
  la_ittb: {model: la_ittb.current, source: raw, words: 29665, cpu_seconds: 1.54, peak_mib: 80, Words: 99.088, Sentences: 75.21, UPOS: 95.871, Lemmas: 95.303, LAS: 73.907}
  la_llct: {model: la_llct.current, source: raw, words: 24079, cpu_seconds: 0.85, peak_mib: 92, Words: 100.0, Sentences: 99.492, UPOS: 98.721, Lemmas: 97.774, LAS: 91.532}
  la_proiel: {model: la_proiel.current, source: raw, words: 14102, cpu_seconds: 0.78, peak_mib: 81, Words: 99.883, Sentences: 41.021, UPOS: 94.272, Lemmas: 95.258, LAS: 66.605}
  la_udante: {model: la_udante.current, source: raw, words: 13464, cpu_seconds: 0.76, peak_mib: 86, Words: 99.658, Sentences: 98.81, UPOS: 90.2, Lemmas: 87.609, LAS: 63.086}
  lt_alksnis: {model: lt_alksnis.current, source: raw, words: 10826, cpu_seconds: 0.82, peak_mib: 71, Words: 99.695, Sentences: 87.462, UPOS: 93.586, Lemmas: 93.494, LAS: 73.754}
  lzh_kyoto: {model: lzh_kyoto.current, source: raw, words: 27601, cpu_seconds: 1.22, peak_mib: 90, Words: 97.446, Sentences: 33.502, UPOS: 85.236, Lemmas: 97.116, LAS: 54.406}
  mk_mtb: {model: mk.current, source: raw, words: 1360, cpu_seconds: 0.13, peak_mib: 77, Words: 100.0, Sentences: 97.72, UPOS: 86.471, Lemmas: 0.0, LAS: 78.015}
  ml_ufal: {model: xx, source: raw, words: 2100, cpu_seconds: 0.09, peak_mib: 74, Words: 81.324, Sentences: 79.101, UPOS: 40.107, Lemmas: 0.044, LAS: 15.767}
  mr_ufal: {model: mr_ufal.current, source: raw, words: 413, cpu_seconds: 0.37, peak_mib: 62, Words: 95.273, Sentences: 93.75, UPOS: 87.03, Lemmas: 87.515, LAS: 62.303}
  myv_jr: {model: myv_jr.current, source: raw, words: 10349, cpu_seconds: 0.83, peak_mib: 73, Words: 99.2, Sentences: 90.596, UPOS: 87.523, Lemmas: 85.008, LAS: 60.931}
  naq_kdt: {model: naq_kdt.current, source: raw, words: 10679, cpu_seconds: 0.46, peak_mib: 74, Words: 96.78, Sentences: 74.732, UPOS: 88.955, Lemmas: 92.928, LAS: 68.521}
  nds_lsdc: {model: nds_lsdc.current, source: raw, words: 10954, cpu_seconds: 0.78, peak_mib: 69, Words: 99.466, Sentences: 91.508, UPOS: 86.077, Lemmas: 83.45, LAS: 60.993}
  no_nynorsk: {model: no_nynorsk.current, source: raw, words: 24763, cpu_seconds: 1.18, peak_mib: 79, Words: 99.891, Sentences: 95.007, UPOS: 96.649, Lemmas: 97.993, LAS: 87.258}
  oc_ttb: {model: oc_ttb.current, source: raw, words: 10074, cpu_seconds: 0.45, peak_mib: 75, Words: 99.28, Sentences: 88.279, UPOS: 91.726, Lemmas: 93.086, LAS: 78.414}
  or_odtb: {model: xx, source: raw, words: 1035, cpu_seconds: 0.04, peak_mib: 74, Words: 99.128, Sentences: 92.683, UPOS: 44.186, Lemmas: 75.0, LAS: 15.407}
  orv_rnc: {model: orv_rnc.current, source: raw, words: 28138, cpu_seconds: 1.22, peak_mib: 84, Words: 99.501, Sentences: 92.877, UPOS: 94.897, Lemmas: 86.686, LAS: 70.954}
  pcm_nsc: {model: pcm_nsc.current, source: raw, words: 14346, cpu_seconds: 0.5, peak_mib: 78, Words: 99.958, Sentences: 100.0, UPOS: 97.017, Lemmas: 98.843, LAS: 86.583}
  pl_lfg: {model: pl_lfg.current, source: raw, words: 13112, cpu_seconds: 0.88, peak_mib: 77, Words: 99.84, Sentences: 99.013, UPOS: 97.948, Lemmas: 97.704, LAS: 91.809}
  pl_mpdt: {model: pl_mpdt.current, source: raw, words: 9920, cpu_seconds: 0.66, peak_mib: 86, Words: 98.399, Sentences: 87.646, UPOS: 92.386, Lemmas: 93.21, LAS: 65.987}
  pl_pdb: {model: pl_pdb.current, source: raw, words: 33642, cpu_seconds: 2.06, peak_mib: 86, Words: 99.664, Sentences: 93.494, UPOS: 96.125, Lemmas: 95.911, LAS: 81.495}
  pro_corag: {model: pro_corag.current, source: raw, words: 10048, cpu_seconds: 0.38, peak_mib: 78, Words: 99.175, Sentences: 78.623, UPOS: 94.197, Lemmas: 99.175, LAS: 76.461}
  ps_sikaram: {model: xx, source: raw, words: 3974, cpu_seconds: 0.14, peak_mib: 74, Words: 96.978, Sentences: 58.042, UPOS: 37.458, Lemmas: 0.721, LAS: 10.173}
  pt_gsd: {model: pt_gsd.current, source: raw, words: 31369, cpu_seconds: 1.5, peak_mib: 91, Words: 99.37, Sentences: 90.323, UPOS: 96.744, Lemmas: 95.755, LAS: 87.344}
  pt_petrogold: {model: pt_petrogold.current, source: raw, words: 29585, cpu_seconds: 1.07, peak_mib: 92, Words: 99.483, Sentences: 88.103, UPOS: 97.69, Lemmas: 98.385, LAS: 90.16}
  pt_porttinari: {model: pt_porttinari.current, source: raw, words: 33565, cpu_seconds: 1.28, peak_mib: 92, Words: 99.805, Sentences: 99.376, UPOS: 97.642, Lemmas: 98.658, LAS: 89.758}
  qaf_arabizi: {model: qaf_arabizi.current, source: raw, words: 2120, cpu_seconds: 0.27, peak_mib: 79, Words: 92.766, Sentences: 8.935, UPOS: 75.599, Lemmas: 48.29, LAS: 47.732}
  qpm_philotis: {model: qpm_philotis.current, source: raw, words: 8800, cpu_seconds: 0.45, peak_mib: 80, Words: 99.949, Sentences: 90.307, UPOS: 94.938, Lemmas: 90.712, LAS: 77.385}
  ro_nonstandard: {model: ro_nonstandard.current, source: raw, words: 21018, cpu_seconds: 1.15, peak_mib: 73, Words: 98.862, Sentences: 96.768, UPOS: 93.724, Lemmas: 92.206, LAS: 76.512}
  ro_simonero: {model: ro_simonero.current, source: raw, words: 14548, cpu_seconds: 0.54, peak_mib: 77, Words: 99.601, Sentences: 100.0, UPOS: 97.237, Lemmas: 96.893, LAS: 89.677}
  ru_poetry: {model: ru_poetry.current, source: raw, words: 10038, cpu_seconds: 0.77, peak_mib: 71, Words: 99.502, Sentences: 97.604, UPOS: 95.238, Lemmas: 94.591, LAS: 75.941}
  ru_taiga: {model: ru_taiga.current, source: raw, words: 15389, cpu_seconds: 0.79, peak_mib: 81, Words: 98.641, Sentences: 88.342, UPOS: 94.035, Lemmas: 94.346, LAS: 77.297}
  sa_vedic: {model: sa_vedic.current, source: raw, words: 20619, cpu_seconds: 1.24, peak_mib: 84, Words: 100.0, Sentences: 24.63, UPOS: 86.134, Lemmas: 86.328, LAS: 44.478}
  say_autogramm: {model: say_autogramm.current, source: raw, words: 10058, cpu_seconds: 0.52, peak_mib: 79, Words: 94.699, Sentences: 98.932, UPOS: 82.984, Lemmas: 80.796, LAS: 60.37}
  sd_isra: {model: sd_isra.current, source: raw, words: 10620, cpu_seconds: 0.37, peak_mib: 84, Words: 99.944, Sentences: 87.5, UPOS: 86.632, Lemmas: 94.822, LAS: 70.241}
  si_stb: {model: xx, source: raw, words: 880, cpu_seconds: 0.03, peak_mib: 74, Words: 100.0, Sentences: 100.0, UPOS: 43.864, Lemmas: 0.114, LAS: 8.977}
  sk_snk: {model: sk_snk.current, source: raw, words: 12731, cpu_seconds: 0.98, peak_mib: 79, Words: 99.91, Sentences: 75.792, UPOS: 96.188, Lemmas: 96.801, LAS: 85.48}
  sme_giella: {model: sme_giella.current, source: raw, words: 10009, cpu_seconds: 0.5, peak_mib: 76, Words: 99.935, Sentences: 99.479, UPOS: 91.113, Lemmas: 88.926, LAS: 66.427}
  sq_staf: {model: sq_staf.current, source: raw, words: 371, cpu_seconds: 0.12, peak_mib: 80, Words: 98.789, Sentences: 92.683, UPOS: 89.367, Lemmas: 85.599, LAS: 70.525}
  sr_set: {model: sr_set.current, source: raw, words: 11421, cpu_seconds: 0.83, peak_mib: 74, Words: 100.0, Sentences: 90.533, UPOS: 97.759, Lemmas: 97.741, LAS: 87.672}
  sv_lines: {model: sv_lines.current, source: raw, words: 19172, cpu_seconds: 0.97, peak_mib: 73, Words: 99.844, Sentences: 87.972, UPOS: 96.554, Lemmas: 96.986, LAS: 82.722}
  ta_ttb: {model: ta_ttb.current, source: raw, words: 1960, cpu_seconds: 0.18, peak_mib: 82, Words: 95.163, Sentences: 100.0, UPOS: 82.097, Lemmas: 89.187, LAS: 59.61}
  te_mtg: {model: te_mtg.current, source: raw, words: 722, cpu_seconds: 0.12, peak_mib: 84, Words: 99.792, Sentences: 100.0, UPOS: 92.862, Lemmas: 99.792, LAS: 83.16}
  th_tud: {model: th_tud.current, source: raw, words: 7816, cpu_seconds: 0.88, peak_mib: 70, Words: 89.864, Sentences: 7.484, UPOS: 80.134, Lemmas: 89.864, LAS: 54.945}
  tl_ugnayan: {model: tl.current, source: raw, words: 987, cpu_seconds: 0.09, peak_mib: 79, Words: 85.221, Sentences: 96.842, UPOS: 62.764, Lemmas: 0.0, LAS: 44.53}
  tr_atis: {model: tr_atis.current, source: raw, words: 4815, cpu_seconds: 0.51, peak_mib: 65, Words: 100.0, Sentences: 82.403, UPOS: 98.401, Lemmas: 98.879, LAS: 87.58}
  tr_framenet: {model: tr_framenet.current, source: raw, words: 1467, cpu_seconds: 0.17, peak_mib: 66, Words: 100.0, Sentences: 99.27, UPOS: 95.706, Lemmas: 94.751, LAS: 83.776}
  tr_kenet: {model: tr_kenet.current, source: raw, words: 17817, cpu_seconds: 0.96, peak_mib: 78, Words: 100.0, Sentences: 94.915, UPOS: 91.609, Lemmas: 90.335, LAS: 66.493}
  tr_penn: {model: tr_penn.current, source: raw, words: 10111, cpu_seconds: 0.46, peak_mib: 78, Words: 99.137, Sentences: 82.255, UPOS: 93.859, Lemmas: 89.572, LAS: 66.703}
  ug_udt: {model: ug_udt.current, source: raw, words: 10404, cpu_seconds: 0.43, peak_mib: 74, Words: 99.122, Sentences: 83.54, UPOS: 89.602, Lemmas: 93.846, LAS: 65.757}
  uk_iu: {model: uk_iu.current, source: raw, words: 17190, cpu_seconds: 0.85, peak_mib: 83, Words: 99.346, Sentences: 89.142, UPOS: 96.259, Lemmas: 95.986, LAS: 81.687}
  uk_parlamint: {model: uk_parlamint.current, source: raw, words: 10951, cpu_seconds: 0.43, peak_mib: 88, Words: 99.936, Sentences: 99.621, UPOS: 98.311, Lemmas: 98.594, LAS: 85.538}
  ur_udtb: {model: ur_udtb.current, source: raw, words: 14806, cpu_seconds: 0.44, peak_mib: 82, Words: 100.0, Sentences: 97.67, UPOS: 91.578, Lemmas: 96.13, LAS: 78.651}
  uz_ut: {model: uz_uzudt.current, source: raw, words: 5776, cpu_seconds: 0.34, peak_mib: 74, Words: 97.335, Sentences: 89.509, UPOS: 82.197, Lemmas: 66.957, LAS: 51.563}
  uz_uzudt: {model: uz_uzudt.current, source: raw, words: 2102, cpu_seconds: 0.09, peak_mib: 74, Words: 99.929, Sentences: 76.042, UPOS: 86.938, Lemmas: 52.296, LAS: 59.243}
  xcl_caval: {model: xcl_caval.current, source: raw, words: 11162, cpu_seconds: 0.54, peak_mib: 86, Words: 97.777, Sentences: 61.073, UPOS: 93.331, Lemmas: 91.909, LAS: 72.049}
  yi_yitb: {model: yi_yitb.current, source: raw, words: 10023, cpu_seconds: 0.5, peak_mib: 86, Words: 99.691, Sentences: 98.704, UPOS: 93.004, Lemmas: 93.493, LAS: 84.93}
  yrl_complin: {model: yrl_complin.current, source: raw, words: 9895, cpu_seconds: 0.42, peak_mib: 75, Words: 93.034, Sentences: 64.116, UPOS: 88.069, Lemmas: 91.818, LAS: 64.278}
  yue_hk: {model: zh_gsd.current, source: raw, words: 13610, cpu_seconds: 0.82, peak_mib: 94, Words: 75.109, Sentences: 85.196, UPOS: 55.652, Lemmas: 74.259, LAS: 17.851}
  zh_gsd: {model: zh_gsd.current, source: raw, words: 12075, cpu_seconds: 0.54, peak_mib: 98, Words: 96.01, Sentences: 99.097, UPOS: 90.073, Lemmas: 95.811, LAS: 72.103}
  zh_hk: {model: zh_gsd.current, source: raw, words: 9879, cpu_seconds: 0.43, peak_mib: 98, Words: 85.415, Sentences: 92.075, UPOS: 71.908, Lemmas: 84.929, LAS: 42.313}
task:
  ar_pud: {model: ar_padt.current, source: raw, words: 20732, cpu_seconds: 1.52, peak_mib: 105, Words: 97.196, Sentences: 97.866, UPOS: 78.027, Lemmas: 0.0, LAS: 60.603}
  bg: {model: bg, source: psegmor, words: 15719, cpu_seconds: 0.58, peak_mib: 71, Words: 99.908, Sentences: 92.831, UPOS: 97.58, Lemmas: 94.31, LAS: 87.937}
  bxr: {model: bxr, source: psegmor, words: 10028, cpu_seconds: 0.46, peak_mib: 66, Words: 99.352, Sentences: 91.814, UPOS: 84.118, Lemmas: 81.396, LAS: 28.754}
  ca: {model: ca, source: psegmor, words: 57912, cpu_seconds: 1.24, peak_mib: 72, Words: 99.969, Sentences: 98.945, UPOS: 98.037, Lemmas: 97.834, LAS: 85.886}
  cs_cac: {model: cs_cac, source: psegmor, words: 10862, cpu_seconds: 0.5, peak_mib: 68, Words: 99.991, Sentences: 100.0, UPOS: 98.269, Lemmas: 97.1, LAS: 84.174}
  cs_cltt: {model: cs_cltt, source: raw, words: 10713, cpu_seconds: 0.44, peak_mib: 72, Words: 99.51, Sentences: 91.089, UPOS: 98.549, Lemmas: 98.213, LAS: 85.037}
  cs_pud: {model: cs_cac, source: psegmor, words: 18621, cpu_seconds: 0.4, peak_mib: 74, Words: 99.288, Sentences: 96.429, UPOS: 96.549, Lemmas: 95.222, LAS: 83.237}
  cu: {model: cu, source: raw, words: 10031, cpu_seconds: 0.83, peak_mib: 76, Words: 100.0, Sentences: 50.527, UPOS: 95.923, Lemmas: 92.752, LAS: 75.456}
  da: {model: da, source: psegmor, words: 10045, cpu_seconds: 0.48, peak_mib: 67, Words: 99.691, Sentences: 79.362, UPOS: 95.037, Lemmas: 94.628, LAS: 80.277}
  de: {model: de, source: psegmor, words: 16287, cpu_seconds: 0.61, peak_mib: 69, Words: 99.647, Sentences: 79.109, UPOS: 90.831, Lemmas: 95.611, LAS: 76.093}
  de_pud: {model: de, source: psegmor, words: 21068, cpu_seconds: 0.36, peak_mib: 71, Words: 97.997, Sentences: 86.489, UPOS: 84.382, Lemmas: 3.095, LAS: 72.507}
  en_lines: {model: en_lines, source: raw, words: 15631, cpu_seconds: 0.68, peak_mib: 66, Words: 99.894, Sentences: 89.436, UPOS: 96.778, Lemmas: 99.894, LAS: 82.604}
  en_partut: {model: en_partut, source: raw, words: 11540, cpu_seconds: 0.4, peak_mib: 70, Words: 99.688, Sentences: 97.898, UPOS: 96.568, Lemmas: 98.327, LAS: 86.426}
  en_pud: {model: en, source: raw, words: 21167, cpu_seconds: 0.93, peak_mib: 75, Words: 99.705, Sentences: 96.201, UPOS: 95.851, Lemmas: 96.195, LAS: 87.032}
  es: {model: es, source: psegmor, words: 11997, cpu_seconds: 0.49, peak_mib: 68, Words: 99.687, Sentences: 94.146, UPOS: 95.604, Lemmas: 95.754, LAS: 82.802}
  es_ancora: {model: es_ancora, source: psegmor, words: 52613, cpu_seconds: 0.93, peak_mib: 74, Words: 99.952, Sentences: 97.054, UPOS: 98.147, Lemmas: 97.985, LAS: 84.873}
  es_pud: {model: es, source: psegmor, words: 23255, cpu_seconds: 0.38, peak_mib: 71, Words: 99.471, Sentences: 93.419, UPOS: 88.148, Lemmas: 3.429, LAS: 79.339}
  et: {model: et, source: raw, words: 12405, cpu_seconds: 0.92, peak_mib: 75, Words: 99.851, Sentences: 92.865, UPOS: 96.297, Lemmas: 91.759, LAS: 81.161}
  eu: {model: eu, source: psegmor, words: 24376, cpu_seconds: 0.71, peak_mib: 71, Words: 99.963, Sentences: 99.583, UPOS: 92.361, Lemmas: 93.198, LAS: 76.71}
  fa: {model: fa, source: psegmor, words: 15994, cpu_seconds: 0.56, peak_mib: 69, Words: 99.638, Sentences: 97.997, UPOS: 96.002, Lemmas: 93.266, LAS: 85.052}
  fi: {model: fi, source: psegmor, words: 21008, cpu_seconds: 0.69, peak_mib: 71, Words: 99.627, Sentences: 84.562, UPOS: 94.009, Lemmas: 86.133, LAS: 79.55}
  fi_ftb: {model: fi_ftb, source: psegmor, words: 16296, cpu_seconds: 0.36, peak_mib: 72, Words: 99.877, Sentences: 83.834, UPOS: 91.861, Lemmas: 88.435, LAS: 78.964}
  fi_pud: {model: fi, source: psegmor, words: 15782, cpu_seconds: 0.35, peak_mib: 73, Words: 99.614, Sentences: 93.673, UPOS: 95.606, Lemmas: 86.255, LAS: 83.533}
  fr: {model: fr, source: psegmor, words: 10078, cpu_seconds: 0.23, peak_mib: 72, Words: 98.866, Sentences: 93.591, UPOS: 95.333, Lemmas: 96.437, LAS: 81.819}
  fr_partut: {model: fr_partut, source: raw, words: 10671, cpu_seconds: 0.42, peak_mib: 73, Words: 99.62, Sentences: 98.137, UPOS: 97.193, Lemmas: 96.556, LAS: 87.981}
  fr_pud: {model: fr, source: psegmor, words: 24762, cpu_seconds: 0.48, peak_mib: 75, Words: 98.166, Sentences: 92.315, UPOS: 87.902, Lemmas: 4.8, LAS: 78.633}
  fr_sequoia: {model: fr_sequoia, source: raw, words: 10058, cpu_seconds: 0.64, peak_mib: 67, Words: 99.483, Sentences: 83.087, UPOS: 97.553, Lemmas: 98.349, LAS: 86.831}
  ga: {model: ga, source: raw, words: 10133, cpu_seconds: 0.65, peak_mib: 66, Words: 99.699, Sentences: 97.905, UPOS: 93.977, Lemmas: 92.151, LAS: 74.481}
  gl: {model: gl, source: psegmor, words: 29745, cpu_seconds: 0.75, peak_mib: 71, Words: 99.924, Sentences: 96.152, UPOS: 96.845, Lemmas: 96.721, LAS: 79.915}
  gl_treegal: {model: gl_treegal, source: raw, words: 10095, cpu_seconds: 0.44, peak_mib: 73, Words: 99.332, Sentences: 84.872, UPOS: 95.155, Lemmas: 95.779, LAS: 76.587}
  grc: {model: grc, source: psegmor, words: 20964, cpu_seconds: 0.71, peak_mib: 70, Words: 99.95, Sentences: 98.432, UPOS: 82.132, Lemmas: 81.907, LAS: 69.213}
  grc_proiel: {model: grc_proiel, source: psegmor, words: 13314, cpu_seconds: 0.34, peak_mib: 71, Words: 100.0, Sentences: 43.111, UPOS: 95.719, Lemmas: 92.249, LAS: 67.253}
  he: {model: he, source: psegmor, words: 11316, cpu_seconds: 0.53, peak_mib: 68, Words: 84.816, Sentences: 99.389, UPOS: 80.476, Lemmas: 78.908, LAS: 55.109}
  hi_pud: {model: hi_hdtb.current, source: raw, words: 23628, cpu_seconds: 1.21, peak_mib: 77, Words: 98.961, Sentences: 96.733, UPOS: 85.024, Lemmas: 0.0, LAS: 56.965}
  hr: {model: hr, source: psegmor, words: 13226, cpu_seconds: 0.53, peak_mib: 70, Words: 99.932, Sentences: 96.919, UPOS: 95.668, Lemmas: 94.405, LAS: 83.413}
  hsb: {model: hsb, source: psegmor, words: 10718, cpu_seconds: 0.48, peak_mib: 65, Words: 99.842, Sentences: 90.69, UPOS: 90.296, Lemmas: 87.704, LAS: 63.298}
  hu: {model: hu, source: raw, words: 10459, cpu_seconds: 0.46, peak_mib: 76, Words: 99.861, Sentences: 97.763, UPOS: 95.327, Lemmas: 94.208, LAS: 78.414}
  id: {model: id, source: raw, words: 11779, cpu_seconds: 0.35, peak_mib: 71, Words: 99.987, Sentences: 88.499, UPOS: 93.756, Lemmas: 99.987, LAS: 77.89}
  it: {model: it, source: psegmor, words: 10411, cpu_seconds: 0.22, peak_mib: 72, Words: 99.731, Sentences: 97.101, UPOS: 97.071, Lemmas: 97.062, LAS: 87.478}
  it_pud: {model: it, source: psegmor, words: 23806, cpu_seconds: 0.37, peak_mib: 73, Words: 99.169, Sentences: 96.579, UPOS: 93.072, Lemmas: 95.496, LAS: 87.258}
  ja: {model: ja, source: psegmor, words: 12699, cpu_seconds: 0.28, peak_mib: 73, Words: 89.682, Sentences: 94.918, UPOS: 87.082, Lemmas: 88.923, LAS: 70.119}
  ja_pud: {model: ja, source: psegmor, words: 27348, cpu_seconds: 0.46, peak_mib: 75, Words: 91.061, Sentences: 94.892, UPOS: 88.69, Lemmas: 90.064, LAS: 74.933}
  kk: {model: kk, source: raw, words: 10052, cpu_seconds: 0.48, peak_mib: 69, Words: 97.263, Sentences: 94.772, UPOS: 83.643, Lemmas: 75.996, LAS: 59.933}
  la_ittb: {model: la_ittb, source: psegmor, words: 10562, cpu_seconds: 0.23, peak_mib: 80, Words: 99.986, Sentences: 93.244, UPOS: 97.212, Lemmas: 97.988, LAS: 76.031}
  la_proiel: {model: la_proiel, source: psegmor, words: 12152, cpu_seconds: 0.29, peak_mib: 80, Words: 100.0, Sentences: 25.795, UPOS: 94.824, Lemmas: 94.223, LAS: 63.627}
  nl: {model: nl, source: psegmor, words: 11490, cpu_seconds: 0.48, peak_mib: 67, Words: 99.878, Sentences: 77.141, UPOS: 90.999, Lemmas: 89.624, LAS: 70.117}
  nl_lassysmall: {model: nl_lassysmall, source: psegmor, words: 10083, cpu_seconds: 0.21, peak_mib: 72, Words: 99.926, Sentences: 78.622, UPOS: 96.861, Lemmas: 97.892, LAS: 76.536}
  no_bokmaal: {model: no_bokmaal, source: psegmor, words: 29962, cpu_seconds: 0.56, peak_mib: 74, Words: 99.746, Sentences: 95.762, UPOS: 96.746, Lemmas: 96.543, LAS: 84.438}
  no_nynorsk: {model: no_nynorsk, source: psegmor, words: 24777, cpu_seconds: 0.46, peak_mib: 74, Words: 99.847, Sentences: 91.228, UPOS: 96.375, Lemmas: 96.149, LAS: 81.732}
  pl: {model: pl, source: psegmor, words: 10811, cpu_seconds: 0.28, peak_mib: 74, Words: 99.875, Sentences: 98.909, UPOS: 95.305, Lemmas: 93.14, LAS: 85.453}
  pt_br: {model: pt_br, source: psegmor, words: 31520, cpu_seconds: 0.56, peak_mib: 74, Words: 99.844, Sentences: 96.839, UPOS: 96.972, Lemmas: 98.743, LAS: 85.696}
  pt_pud: {model: pt, source: raw, words: 23286, cpu_seconds: 1.27, peak_mib: 84, Words: 99.466, Sentences: 97.324, UPOS: 89.627, Lemmas: 12.506, LAS: 79.197}
  ro: {model: ro, source: psegmor, words: 16328, cpu_seconds: 0.58, peak_mib: 68, Words: 99.645, Sentences: 93.425, UPOS: 96.398, Lemmas: 96.356, LAS: 84.497}
  ru: {model: ru, source: psegmor, words: 11547, cpu_seconds: 0.28, peak_mib: 72, Words: 99.909, Sentences: 96.42, UPOS: 94.471, Lemmas: 74.354, LAS: 80.459}
  ru_pud: {model: ru, source: psegmor, words: 19084, cpu_seconds: 0.34, peak_mib: 73, Words: 97.179, Sentences: 98.953, UPOS: 85.854, Lemmas: 0.0, LAS: 76.86}
  sk: {model: sk, source: psegmor, words: 13028, cpu_seconds: 0.3, peak_mib: 74, Words: 100.0, Sentences: 83.528, UPOS: 92.186, Lemmas: 86.015, LAS: 85.976}
  sl: {model: sl, source: psegmor, words: 14077, cpu_seconds: 0.55, peak_mib: 71, Words: 99.957, Sentences: 99.239, UPOS: 96.342, Lemmas: 94.985, LAS: 85.594}
  sl_sst: {model: sl_sst, source: raw, words: 10000, cpu_seconds: 0.52, peak_mib: 74, Words: 100.0, Sentences: 9.197, UPOS: 93.68, Lemmas: 95.57, LAS: 56.81}
  sme: {model: sme, source: psegmor, words: 10013, cpu_seconds: 0.25, peak_mib: 73, Words: 99.875, Sentences: 98.79, UPOS: 86.81, Lemmas: 81.856, LAS: 68.371}
  sv: {model: sv, source: psegmor, words: 20371, cpu_seconds: 0.42, peak_mib: 72, Words: 99.838, Sentences: 96.373, UPOS: 95.411, Lemmas: 95.234, LAS: 84.735}
  sv_lines: {model: sv_lines, source: raw, words: 15030, cpu_seconds: 0.46, peak_mib: 75, Words: 99.977, Sentences: 88.792, UPOS: 96.53, Lemmas: 99.977, LAS: 82.445}
  sv_pud: {model: sv_lines, source: raw, words: 19101, cpu_seconds: 0.51, peak_mib: 77, Words: 99.688, Sentences: 96.729, UPOS: 90.42, Lemmas: 0.0, LAS: 75.322}
  ug: {model: ug, source: raw, words: 10386, cpu_seconds: 0.45, peak_mib: 73, Words: 99.363, Sentences: 84.509, UPOS: 85.209, Lemmas: 27.669, LAS: 59.886}
  uk: {model: uk, source: raw, words: 12928, cpu_seconds: 0.68, peak_mib: 80, Words: 99.845, Sentences: 95.944, UPOS: 95.614, Lemmas: 93.541, LAS: 81.202}
  ur: {model: ur, source: psegmor, words: 14806, cpu_seconds: 0.32, peak_mib: 83, Words: 100.0, Sentences: 98.318, UPOS: 91.706, Lemmas: 92.517, LAS: 79.245}
  vi: {model: vi, source: raw, words: 11993, cpu_seconds: 0.91, peak_mib: 71, Words: 91.507, Sentences: 93.251, UPOS: 84.951, Lemmas: 91.022, LAS: 56.664}
  zh: {model: zh, source: psegmor, words: 12108, cpu_seconds: 0.34, peak_mib: 75, Words: 88.914, Sentences: 98.189, UPOS: 82.687, Lemmas: 88.905, LAS: 56.26}
task_raw:
  ar_pud: {model: ar_padt.current, source: raw, words: 20732, cpu_seconds: 1.48, peak_mib: 105, Words: 97.196, Sentences: 97.866, UPOS: 78.027, Lemmas: 0.0, LAS: 60.603}
  bg: {model: bg, source: raw, words: 15709, cpu_seconds: 1.09, peak_mib: 77, Words: 99.742, Sentences: 92.493, UPOS: 97.789, Lemmas: 94.582, LAS: 87.825}
  bxr: {model: bxr, source: raw, words: 10055, cpu_seconds: 0.67, peak_mib: 68, Words: 99.039, Sentences: 93.445, UPOS: 52.422, Lemmas: 59.292, LAS: 21.865}
  ca: {model: ca, source: raw, words: 57911, cpu_seconds: 2.07, peak_mib: 80, Words: 99.958, Sentences: 98.947, UPOS: 97.68, Lemmas: 97.438, LAS: 85.358}
  cs_cac: {model: cs_cac, source: raw, words: 10845, cpu_seconds: 0.73, peak_mib: 70, Words: 99.82, Sentences: 99.761, UPOS: 97.784, Lemmas: 94.513, LAS: 83.042}
  cs_cltt: {model: cs_cltt, source: raw, words: 10713, cpu_seconds: 0.44, peak_mib: 75, Words: 99.51, Sentences: 91.089, UPOS: 98.549, Lemmas: 98.213, LAS: 85.037}
  cs_pud: {model: cs_cac, source: raw, words: 18510, cpu_seconds: 0.81, peak_mib: 79, Words: 99.159, Sentences: 97.753, UPOS: 95.436, Lemmas: 90.409, LAS: 83.217}
  cu: {model: cu, source: raw, words: 10031, cpu_seconds: 0.86, peak_mib: 76, Words: 100.0, Sentences: 50.527, UPOS: 95.923, Lemmas: 92.752, LAS: 75.456}
  da: {model: da, source: raw, words: 10031, cpu_seconds: 0.71, peak_mib: 68, Words: 99.88, Sentences: 82.605, UPOS: 96.978, Lemmas: 96.36, LAS: 80.263}
  de: {model: de, source: raw, words: 16292, cpu_seconds: 0.98, peak_mib: 74, Words: 99.613, Sentences: 84.36, UPOS: 93.655, Lemmas: 95.025, LAS: 76.456}
  de_pud: {model: de, source: raw, words: 21049, cpu_seconds: 0.87, peak_mib: 81, Words: 98.065, Sentences: 94.21, UPOS: 87.842, Lemmas: 3.096, LAS: 72.908}
  en_lines: {model: en_lines, source: raw, words: 15631, cpu_seconds: 0.67, peak_mib: 66, Words: 99.894, Sentences: 89.436, UPOS: 96.778, Lemmas: 99.894, LAS: 82.604}
  en_partut: {model: en_partut, source: raw, words: 11540, cpu_seconds: 0.42, peak_mib: 70, Words: 99.688, Sentences: 97.898, UPOS: 96.568, Lemmas: 98.327, LAS: 86.426}
  en_pud: {model: en, source: raw, words: 21167, cpu_seconds: 0.95, peak_mib: 75, Words: 99.705, Sentences: 96.201, UPOS: 95.851, Lemmas: 96.195, LAS: 87.032}
  es: {model: es, source: raw, words: 11997, cpu_seconds: 0.76, peak_mib: 73, Words: 99.712, Sentences: 93.429, UPOS: 95.262, Lemmas: 97.07, LAS: 82.352}
  es_ancora: {model: es_ancora, source: raw, words: 52617, cpu_seconds: 1.73, peak_mib: 86, Words: 99.922, Sentences: 97.028, UPOS: 97.693, Lemmas: 97.97, LAS: 84.163}
  es_pud: {model: es, source: raw, words: 23242, cpu_seconds: 0.78, peak_mib: 80, Words: 99.478, Sentences: 94.298, UPOS: 88.255, Lemmas: 3.43, LAS: 78.837}
  et: {model: et, source: raw, words: 12405, cpu_seconds: 1.0, peak_mib: 75, Words: 99.851, Sentences: 92.865, UPOS: 96.297, Lemmas: 91.759, LAS: 81.161}
  eu: {model: eu, source: raw, words: 24372, cpu_seconds: 1.12, peak_mib: 73, Words: 99.963, Sentences: 99.666, UPOS: 93.801, Lemmas: 93.513, LAS: 76.06}
  fa: {model: fa, source: raw, words: 15953, cpu_seconds: 0.84, peak_mib: 72, Words: 99.321, Sentences: 96.465, UPOS: 95.556, Lemmas: 89.815, LAS: 84.16}
  fi: {model: fi, source: raw, words: 20993, cpu_seconds: 1.58, peak_mib: 80, Words: 99.448, Sentences: 82.439, UPOS: 94.728, Lemmas: 90.75, LAS: 78.722}
  fi_ftb: {model: fi_ftb, source: raw, words: 16287, cpu_seconds: 0.98, peak_mib: 84, Words: 99.917, Sentences: 82.493, UPOS: 92.475, Lemmas: 92.408, LAS: 77.825}
  fi_pud: {model: fi, source: raw, words: 15778, cpu_seconds: 1.09, peak_mib: 84, Words: 99.557, Sentences: 91.068, UPOS: 96.074, Lemmas: 90.907, LAS: 82.632}
  fr: {model: fr, source: raw, words: 10025, cpu_seconds: 0.46, peak_mib: 82, Words: 99.167, Sentences: 92.14, UPOS: 95.216, Lemmas: 96.722, LAS: 81.467}
  fr_partut: {model: fr_partut, source: raw, words: 10671, cpu_seconds: 0.46, peak_mib: 82, Words: 99.62, Sentences: 98.137, UPOS: 97.193, Lemmas: 96.556, LAS: 87.981}
  fr_pud: {model: fr, source: raw, words: 24747, cpu_seconds: 0.92, peak_mib: 82, Words: 99.428, Sentences: 93.811, UPOS: 90.047, Lemmas: 4.664, LAS: 80.229}
  fr_sequoia: {model: fr_sequoia, source: raw, words: 10058, cpu_seconds: 0.68, peak_mib: 67, Words: 99.483, Sentences: 83.087, UPOS: 97.553, Lemmas: 98.349, LAS: 86.831}
  ga: {model: ga, source: raw, words: 10133, cpu_seconds: 0.65, peak_mib: 66, Words: 99.699, Sentences: 97.905, UPOS: 93.977, Lemmas: 92.151, LAS: 74.481}
  gl: {model: gl, source: raw, words: 29753, cpu_seconds: 1.22, peak_mib: 73, Words: 99.918, Sentences: 95.51, UPOS: 96.365, Lemmas: 97.931, LAS: 79.003}
  gl_treegal: {model: gl_treegal, source: raw, words: 10095, cpu_seconds: 0.48, peak_mib: 70, Words: 99.332, Sentences: 84.872, UPOS: 95.155, Lemmas: 95.779, LAS: 76.587}
  grc: {model: grc, source: raw, words: 20965, cpu_seconds: 1.41, peak_mib: 77, Words: 99.971, Sentences: 98.619, UPOS: 94.242, Lemmas: 81.237, LAS: 68.677}
  grc_proiel: {model: grc_proiel, source: raw, words: 13314, cpu_seconds: 0.8, peak_mib: 82, Words: 100.0, Sentences: 39.059, UPOS: 94.036, Lemmas: 84.655, LAS: 65.232}
  he: {model: he, source: raw, words: 11765, cpu_seconds: 1.13, peak_mib: 82, Words: 89.661, Sentences: 100.0, UPOS: 82.949, Lemmas: 80.953, LAS: 59.07}
  hi_pud: {model: hi_hdtb.current, source: raw, words: 23628, cpu_seconds: 1.14, peak_mib: 77, Words: 98.961, Sentences: 96.733, UPOS: 85.024, Lemmas: 0.0, LAS: 56.965}
  hr: {model: hr, source: raw, words: 13225, cpu_seconds: 0.83, peak_mib: 72, Words: 99.921, Sentences: 97.225, UPOS: 96.927, Lemmas: 96.329, LAS: 83.242}
  hsb: {model: hsb, source: raw, words: 10498, cpu_seconds: 0.75, peak_mib: 69, Words: 97.429, Sentences: 90.338, UPOS: 79.505, Lemmas: 74.757, LAS: 51.229}
  hu: {model: hu, source: raw, words: 10459, cpu_seconds: 0.49, peak_mib: 76, Words: 99.861, Sentences: 97.763, UPOS: 95.327, Lemmas: 94.208, LAS: 78.414}
  id: {model: id, source: raw, words: 11779, cpu_seconds: 0.36, peak_mib: 83, Words: 99.987, Sentences: 88.499, UPOS: 93.756, Lemmas: 99.987, LAS: 77.89}
  it: {model: it, source: raw, words: 10412, cpu_seconds: 0.55, peak_mib: 80, Words: 99.544, Sentences: 97.219, UPOS: 96.99, Lemmas: 96.097, LAS: 86.773}
  it_pud: {model: it, source: raw, words: 23768, cpu_seconds: 0.93, peak_mib: 86, Words: 99.055, Sentences: 94.251, UPOS: 93.147, Lemmas: 94.646, LAS: 86.814}
  ja: {model: ja, source: raw, words: 12985, cpu_seconds: 0.85, peak_mib: 90, Words: 88.938, Sentences: 95.541, UPOS: 82.859, Lemmas: 86.492, LAS: 67.75}
  ja_pud: {model: ja, source: raw, words: 27753, cpu_seconds: 1.29, peak_mib: 91, Words: 89.876, Sentences: 99.351, UPOS: 84.84, Lemmas: 87.871, LAS: 72.852}
  kk: {model: kk, source: raw, words: 10052, cpu_seconds: 0.49, peak_mib: 70, Words: 97.263, Sentences: 94.772, UPOS: 83.643, Lemmas: 75.996, LAS: 59.933}
  la_ittb: {model: la_ittb, source: raw, words: 10564, cpu_seconds: 0.38, peak_mib: 77, Words: 99.957, Sentences: 82.042, UPOS: 93.292, Lemmas: 94.807, LAS: 72.596}
  la_proiel: {model: la_proiel, source: raw, words: 12154, cpu_seconds: 0.67, peak_mib: 80, Words: 99.975, Sentences: 37.087, UPOS: 94.948, Lemmas: 91.92, LAS: 65.161}
  nl: {model: nl, source: raw, words: 11556, cpu_seconds: 0.86, peak_mib: 67, Words: 99.271, Sentences: 76.75, UPOS: 89.341, Lemmas: 89.159, LAS: 68.475}
  nl_lassysmall: {model: nl_lassysmall, source: raw, words: 10089, cpu_seconds: 0.47, peak_mib: 83, Words: 99.727, Sentences: 73.161, UPOS: 93.718, Lemmas: 94.571, LAS: 73.806}
  no_bokmaal: {model: no_bokmaal, source: raw, words: 29929, cpu_seconds: 1.11, peak_mib: 83, Words: 99.758, Sentences: 96.856, UPOS: 96.292, Lemmas: 97.621, LAS: 83.663}
  no_nynorsk: {model: no_nynorsk, source: raw, words: 24760, cpu_seconds: 0.97, peak_mib: 83, Words: 99.824, Sentences: 90.553, UPOS: 95.443, Lemmas: 95.831, LAS: 80.326}
  pl: {model: pl, source: raw, words: 10801, cpu_seconds: 0.59, peak_mib: 88, Words: 99.801, Sentences: 99.18, UPOS: 97.274, Lemmas: 95.803, LAS: 85.048}
  pt_br: {model: pt_br, source: raw, words: 31508, cpu_seconds: 1.11, peak_mib: 86, Words: 99.724, Sentences: 95.318, UPOS: 96.489, Lemmas: 90.582, LAS: 84.995}
  pt_pud: {model: pt, source: raw, words: 23286, cpu_seconds: 1.42, peak_mib: 84, Words: 99.466, Sentences: 97.324, UPOS: 89.627, Lemmas: 12.506, LAS: 79.197}
  ro: {model: ro, source: raw, words: 16326, cpu_seconds: 0.97, peak_mib: 73, Words: 99.455, Sentences: 94.053, UPOS: 96.9, Lemmas: 96.851, LAS: 84.6}
  ru: {model: ru, source: raw, words: 11541, cpu_seconds: 0.58, peak_mib: 77, Words: 99.84, Sentences: 95.11, UPOS: 95.422, Lemmas: 93.759, LAS: 79.414}
  ru_pud: {model: ru, source: raw, words: 19410, cpu_seconds: 0.74, peak_mib: 83, Words: 99.38, Sentences: 98.497, UPOS: 88.747, Lemmas: 0.0, LAS: 78.825}
  sk: {model: sk, source: raw, words: 13023, cpu_seconds: 0.62, peak_mib: 80, Words: 99.919, Sentences: 83.317, UPOS: 94.96, Lemmas: 88.803, LAS: 86.008}
  sl: {model: sl, source: raw, words: 14071, cpu_seconds: 0.95, peak_mib: 72, Words: 99.915, Sentences: 97.962, UPOS: 96.447, Lemmas: 94.635, LAS: 84.07}
  sl_sst: {model: sl_sst, source: raw, words: 10000, cpu_seconds: 0.56, peak_mib: 77, Words: 100.0, Sentences: 9.197, UPOS: 93.68, Lemmas: 95.57, LAS: 56.81}
  sme: {model: sme, source: raw, words: 10009, cpu_seconds: 0.59, peak_mib: 84, Words: 99.935, Sentences: 99.306, UPOS: 86.678, Lemmas: 88.906, LAS: 66.097}
  sv: {model: sv, source: raw, words: 20421, cpu_seconds: 0.69, peak_mib: 71, Words: 99.505, Sentences: 90.114, UPOS: 97.235, Lemmas: 95.593, LAS: 84.141}
  sv_lines: {model: sv_lines, source: raw, words: 15030, cpu_seconds: 0.51, peak_mib: 83, Words: 99.977, Sentences: 88.792, UPOS: 96.53, Lemmas: 99.977, LAS: 82.445}
  sv_pud: {model: sv_lines, source: raw, words: 19101, cpu_seconds: 0.51, peak_mib: 83, Words: 99.688, Sentences: 96.729, UPOS: 90.42, Lemmas: 0.0, LAS: 75.322}
  ug: {model: ug, source: raw, words: 10386, cpu_seconds: 0.43, peak_mib: 74, Words: 99.363, Sentences: 84.509, UPOS: 85.209, Lemmas: 27.669, LAS: 59.886}
  uk: {model: uk, source: raw, words: 12928, cpu_seconds: 0.66, peak_mib: 83, Words: 99.845, Sentences: 95.944, UPOS: 95.614, Lemmas: 93.541, LAS: 81.202}
  ur: {model: ur, source: raw, words: 14806, cpu_seconds: 0.47, peak_mib: 78, Words: 100.0, Sentences: 97.484, UPOS: 91.402, Lemmas: 95.785, LAS: 78.367}
  vi: {model: vi, source: raw, words: 11993, cpu_seconds: 0.95, peak_mib: 71, Words: 91.507, Sentences: 93.251, UPOS: 84.951, Lemmas: 91.022, LAS: 56.664}
  zh: {model: zh, source: raw, words: 12156, cpu_seconds: 0.69, peak_mib: 91, Words: 85.708, Sentences: 98.492, UPOS: 77.375, Lemmas: 85.659, LAS: 50.976}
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
