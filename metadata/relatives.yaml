# For a language with no model: its relatives, nearest first. The first that has a model answers.
# A relative is a language or a treebank. A routing table's `relatives` overrides a language's lines here.

# Standard varieties of one language. They serve from raw text and from given tags.
varieties:
  nb: [no_bokmaal, no]
  nn: [no_nynorsk, no]
  bs: [hr, sr]
  hr: [sr]
  sr: [hr]
  hyw: [hy]
  hi: [ur]
  ur: [hi]
  ms: [id]

# These serve only from raw text: given tags, xx is better. For Catalan and Galician it is better from either.
others:
  # Germanic
  no: [da, sv]
  da: [no_bokmaal, sv]
  sv: [no_bokmaal, da]
  fo: [is, no_nynorsk]
  is: [fo]
  af: [nl]
  fy: [nl]
  qfn: [nl]
  nds: [nl, de]
  bar: [de]
  gsw: [de]
  lb: [de]
  yi: [de]
  pcm: [en]

  # Romance
  oc: [ca, fr]
  pro: [ca, fr]
  frm: [fr]
  fro: [fr]
  co: [it]
  lij: [it]
  nap: [it]
  scn: [it]

  # Slavic and Baltic
  hr: [sl]
  sr: [sl]
  sk: [cs]
  cs: [sk]
  hsb: [cs, pl]
  mk: [bg, sr]
  bg: [ru]
  qpm: [bg]
  be: [uk, ru]
  uk: [be, ru]
  cu: [orv]
  orv: [cu, ru]
  ltg: [lv]

  # Celtic
  gd: [ga, gv]
  gv: [ga]
  sga: [ga]
  br: [cy]

  # Greek and Armenian
  cpg: [el]
  axm: [hyw, hy]
  xcl: [hyw, hy]

  # Indic and Iranian
  hi: [sd]
  ur: [sd]
  bho: [hi, ur, sd]
  gu: [hi, ur, sd]
  mag: [hi, ur, sd]
  mr: [hi, ur, sd]
  ne: [hi, ur, sd]
  pa: [hi, ur, sd]
  xnr: [hi, ur, sd]
  pi: [sa]
  kfm: [fa]
  nyq: [fa]
  soj: [fa]
  ckb: [kmr, fa]
  sdh: [kmr, fa]
  zza: [kmr, fa]

  # Uralic
  et: [fi]
  krl: [fi]
  olo: [fi]
  vep: [fi]
  sms: [sme]
  mdf: [myv]
  koi: [myv]
  kpv: [myv]

  # Turkic
  az: [tr]
  ota: [tr]
  kk: [ky, tr]
  tt: [ky, kk, tr]
  sah: [ky, tr]

  # Semitic
  ar: [he]
  ajp: [ar, he]
  hbo: [he]

  # Others
  jv: [id]
  yue: [zh]
  wuu: [zh]
  oge: [ka]
