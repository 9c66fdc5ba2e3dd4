format: 4
parser: covington
treebank: bg
tagger: own
training_data:
  sentences: 208365
  words: 3573638
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: es_ancora.current
    words: 47564
    licence: CC BY 4.0
    credit: UD_Spanish-AnCora of UD 2021-10-29, by Martínez Alonso, Héctor; Zeman, Daniel
    parts:
    - dev
    sha256: 8f2aa9bce2ac2a78b52b02633875114ca1943de7507f87e3f47ff3db0ac5ff0e
  - treebank: fi_ftb.current
    words: 14129
    licence: CC BY 4.0
    credit: UD_Finnish-FTB of UD 2.18, by Piitulainen, Jussi; Nurmi, Hanna; Rueter, Jack
    parts:
    - dev
    sha256: d62131c45c923f143162044ff814031d43164e9dfab168ffb259caccdc1d407b
  - treebank: pt_porttinari.current
    words: 14833
    licence: CC BY 4.0
    credit: UD_Portuguese-Porttinari of UD 2.18, by Duran, Magali Sanches; Lopes, Lucelene; Nunes, Maria das Graças
      Volpe; Pardo, Thiago Alexandre Salgueiro
    parts:
    - dev
    sha256: 3cc3aa8fed5a2669954980596c313e7b2d485144ee0cd9e0fb25aeaf5db50312
dev_scores: {}
footprint:
  psegmor: 254803968
  raw: 254803968
provenance:
  built_by: scripts/build-models --device torch-cpu best-nc
treebanks:
  bg:
    treebank: bg
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 884
      words: 12103
      licence: CC BY-NC-SA 3.0
      credit: UD_Bulgarian-BTB of UD 2.0, by Simov, Kiril; Osenova, Petya; Popel, Martin
      parts:
      - dev
      sha256: b63af69f33d2d0bdae801f1532176cdfbab5691c15918534b0480ac0b7a9ad66
    dev_scores:
      LAS: 87.88
      UAS: 90.6
      UPOS: 97.71
      words: 1617
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: bg
      network_words: 12103
  de:
    treebank: de
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 721
      words: 11000
      licence: CC BY-NC-SA 3.0 US
      credit: UD_German-GSD of UD 2.0, by Petrov, Slav; Seeker, Wolfgang; McDonald, Ryan; Nivre, Joakim; Zeman,
        Daniel
      parts:
      - dev
      sha256: 275b73a1ce418ace9a9c2ba5db63c1b80cd7c51936f5f0f62d3fadd82087fd71
    dev_scores:
      LAS: 86.54
      UAS: 89.17
      UPOS: 97.05
      words: 1256
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: de
      network_words: 11000
  el:
    treebank: el
    conventions: '2017'
    scripts:
    - Greek
    training_data:
      sentences: 1949
      words: 48345
      licence: CC BY-NC-SA 3.0
      credit: UD_Greek-GDT of UD 2.0, by Prokopidis, Prokopis
      parts:
      - dev
      - train
      sha256: 471c54c294ea650249f3c9d35476ed99722ed19f1aedf153c5a67004630f3f16
    dev_scores:
      LAS: 89.67
      UAS: 91.77
      UPOS: 98.23
      words: 3001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: el
      network_words: 48345
  en_lines:
    treebank: en_lines
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 3490
      words: 64162
      licence: CC BY-NC-SA 4.0
      credit: UD_English-LinES of UD 2.0, by Ahrenberg, Lars
      parts:
      - dev
      - train
      sha256: 19845464aec7933329752b3a521d4bbe776c49b27058572740d8d68bbdaa4025
    dev_scores:
      LAS: 84.88
      UAS: 88.4
      UPOS: 97.08
      words: 3016
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: en_lines
      network_words: 64162
  en_partut:
    treebank: en_partut
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1318
      words: 32531
      licence: CC BY-NC-SA 4.0
      credit: UD_English-ParTUT of UD 2.0, by Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - dev
      - train
      sha256: f2482fa519b9715ae5918f169570679c73ead5b3a4557ccd0c69e2036b2ddd12
    dev_scores:
      LAS: 90.65
      UAS: 94.21
      UPOS: 96.74
      words: 3005
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: en_partut
      network_words: 32531
  es:
    treebank: es
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1289
      words: 34109
      licence: CC BY-NC-SA 3.0 US
      credit: UD_Spanish-GSD of UD 2.0, by Ballesteros, Miguel; Martínez Alonso, Héctor; McDonald, Ryan; Pascual,
        Elena; Silveira, Natalia; Zeman, Daniel; Nivre, Joakim
      parts:
      - dev
      sha256: f5020370d52605288ef1dcfdc75017e0eea5fae35d2bbe6f85ad90aafb7c60f4
    dev_scores:
      LAS: 89.49
      UAS: 92.22
      UPOS: 96.74
      words: 3008
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: es
      network_words: 34109
  et:
    treebank: et
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2948
      words: 31611
      licence: CC BY-NC-SA 4.0
      credit: UD_Estonian-EDT of UD 2.0, by Muischnek, Kadri; Müürisep, Kaili; Puolakainen, Tiina
      parts:
      - dev
      - train
      sha256: ea1e13b1a5a14e0f47ece2825a5c6d85898d2f30f7de9bdb2ab5ff81c54a1fdf
    dev_scores:
      LAS: 82.52
      UAS: 86.64
      UPOS: 95.21
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: et
      network_words: 31611
  eu:
    treebank: eu
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1644
      words: 21673
      licence: CC BY-NC-SA 3.0
      credit: UD_Basque-BDT of UD 2.0, by Aranzabe, Maria Jesus; Atutxa, Aitziber; Bengoetxea, Kepa; Diaz de Ilarraza,
        Arantza; Goenaga, Iakes; Gojenola, Koldo; Uria, Larraitz
      parts:
      - dev
      sha256: e0c2da0b098b27afd9b02602d8a05c6506962f06c26fd0993e47dfb0c7d42298
    dev_scores:
      LAS: 74.77
      UAS: 80.47
      UPOS: 94.22
      words: 2422
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: eu
      network_words: 21673
  fr:
    treebank: fr
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1359
      words: 32706
      licence: CC BY-NC-SA 3.0 US
      credit: UD_French-GSD of UD 2.0, by de Marneffe, Marie-Catherine; Guillaume, Bruno; McDonald, Ryan; Suhr,
        Alane; Nivre, Joakim; Grioni, Matias
      parts:
      - dev
      sha256: 8fb1c657cc4ad1c69df1f8fe59411b1d382f9bb8285af58a67d6bee3b017a2f1
    dev_scores:
      LAS: 88.27
      UAS: 91.09
      UPOS: 97.64
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fr
      network_words: 32706
  fr_partut:
    treebank: fr_partut
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 477
      words: 15113
      licence: CC BY-NC-SA 4.0
      credit: UD_French-ParTUT of UD 2.0, by Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - train
      sha256: c6b32506867f53e30f22cc72ed61db9c49ea0d5772b769853b833d4ae5bd1a10
    dev_scores:
      LAS: 92.02
      UAS: 95.55
      UPOS: 96.31
      words: 1843
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fr_partut
      network_words: 15113
  gl:
    treebank: gl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 775
      words: 26787
      licence: CC BY-NC-SA 3.0
      credit: UD_Galician-CTG of UD 2.0, by Gómez Guinovart, Xavier
      parts:
      - dev
      sha256: d01023d037eefb7a88961166736d84bcddff7ad1a85e6d3e4dcd174b8a107aa4
    dev_scores:
      LAS: 78.11
      UAS: 82.5
      UPOS: 95.85
      words: 2988
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: gl
      network_words: 26787
  grc:
    treebank: grc
    conventions: '2017'
    scripts:
    - Greek
    training_data:
      sentences: 973
      words: 19126
      licence: CC BY-NC-SA 2.5
      credit: UD_Ancient_Greek-Perseus of UD 2.0, by Celano, Giuseppe G. A.; Zeman, Daniel
      parts:
      - dev
      sha256: 32a24c844a72c25d269be27c33e3a0f7e088ffee11b0cf05b89cb0109940a719
    dev_scores:
      LAS: 63.6
      UAS: 71.01
      UPOS: 92.06
      words: 2242
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: grc
      network_words: 19126
  grc_proiel:
    treebank: grc_proiel
    conventions: '2017'
    scripts:
    - Greek
    training_data:
      sentences: 930
      words: 12216
      licence: CC BY-NC-SA 3.0
      credit: UD_Ancient_Greek-PROIEL of UD 2.0, by Haug, Dag
      parts:
      - dev
      sha256: 14edc78137c9572a3ac8f40caf0bddc95f4c71f9531784a0badc34ffccea23a0
    dev_scores:
      LAS: 73.88
      UAS: 79.59
      UPOS: 93.64
      words: 1367
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: grc_proiel
      network_words: 12216
  he:
    treebank: he
    conventions: '2017'
    scripts:
    - Hebrew
    training_data:
      sentences: 416
      words: 10260
      licence: CC BY-NC-SA 4.0
      credit: UD_Hebrew-HTB of UD 2.0, by Goldberg, Yoav; Tsarfaty, Reut; More, Amir
      parts:
      - dev
      sha256: 53cf37b72ae7ebb938dd00ef9aecc07508425d4504a08d36b5f1a63913fa0a9c
    dev_scores:
      LAS: 82.58
      UAS: 88.41
      UPOS: 94.34
      words: 1148
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: he
      network_words: 10260
  hu:
    treebank: hu
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1250
      words: 28547
      licence: CC BY-NC-SA 3.0
      credit: UD_Hungarian-Szeged of UD 2.0, by Farkas, Richárd; Simkó, Katalin; Szántó, Zsolt; Varga, Viktor; Vincze,
        Veronika
      parts:
      - dev
      - train
      sha256: 20684fc8ceac9010f713875c717cff14a145c51183eb5207570075e2300452e7
    dev_scores:
      LAS: 85.01
      UAS: 89.91
      UPOS: 97.72
      words: 3023
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: hu
      network_words: 28547
  id:
    treebank: id
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 4895
      words: 107107
      licence: CC BY-NC-SA 3.0 US
      credit: UD_Indonesian-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
      parts:
      - dev
      - train
      sha256: 7b43ba389c0fdaca385342a3181d35aa9f487253b330872561a068174421019d
    dev_scores:
      LAS: 80.65
      UAS: 87.71
      UPOS: 93.14
      words: 3018
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: id
      network_words: 107107
  it:
    treebank: it
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 415
      words: 8926
      licence: CC BY-NC-SA 3.0
      credit: UD_Italian-ISDT of UD 2.0, by Bosco, Cristina; Lenci, Alessandro; Montemagni, Simonetta; Simi, Maria
      parts:
      - dev
      sha256: 7d3310688e2768de68f7ca74bdacd0e1ebbc994604fc982768629fba0784c00a
    dev_scores:
      LAS: 91.35
      UAS: 93.1
      UPOS: 97.42
      words: 1203
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: it
      network_words: 8926
  ja:
    treebank: ja
    conventions: '2017'
    scripts:
    - Hiragana
    - Han
    - Katakana
    training_data:
      sentences: 344
      words: 7966
      licence: CC BY-NC-SA 3.0 US
      credit: UD_Japanese-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Asahara, Masayuki; Kanayama,
        Hiroshi; Matsumoto, Yuji; Miyao, Yusuke; Mori, Shunsuke; Tanaka, Takaaki; Uematsu, Sumire
      parts:
      - dev
      sha256: c5f94da165596f31a0c97770e9309d814e3ca949ed648e2f7d37fd740c3bfc21
    dev_scores:
      LAS: 85.85
      UAS: 90.2
      UPOS: 92.84
      words: 1173
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ja
      network_words: 7966
  ko:
    treebank: ko
    conventions: '2017'
    scripts:
    - Hangul
    - Latin
    training_data:
      sentences: 5082
      words: 60414
      licence: CC BY-NC-SA 3.0 US
      credit: UD_Korean-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Choi, Jinho
      parts:
      - dev
      - train
      sha256: de10271e91680f6c629c3110f1812eb2b41fa99cb0a9c38a32d488a4751033bc
    dev_scores:
      LAS: 81.1
      UAS: 85.0
      UPOS: 96.04
      words: 3006
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ko
      network_words: 50001
  la:
    treebank: la
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1183
      words: 16191
      licence: CC BY-NC-SA 2.5
      credit: UD_Latin-Perseus of UD 2.0, by Celano, Giuseppe G. A.; Zeman, Daniel
      parts:
      - train
      sha256: 0fcdc595926dc8e1a626c7424739279385404ad3b1c3b4ea3a5f5d43a49892b9
    dev_scores:
      LAS: 70.21
      UAS: 79.81
      UPOS: 92.47
      words: 1833
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: la
      network_words: 16191
  la_ittb:
    treebank: la_ittb
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 589
      words: 9231
      licence: CC BY-NC-SA 3.0
      credit: UD_Latin-ITTB of UD 2.0, by Passarotti, Marco; Zeman, Daniel; Gonzáles Saavedra, Berta
      parts:
      - dev
      sha256: ba2a0ca94ad630249b75d67f2e5c6506a834b9e6586a9e47b288b093da2ae3eb
    dev_scores:
      LAS: 77.46
      UAS: 83.86
      UPOS: 95.32
      words: 1047
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: la_ittb
      network_words: 9231
  la_proiel:
    treebank: la_proiel
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1006
      words: 10048
      licence: CC BY-NC-SA 3.0
      credit: UD_Latin-PROIEL of UD 2.0, by Haug, Dag
      parts:
      - dev
      sha256: 6a7a756af5c048e460bdec7191cd7eb02e7348c79ec130a469dab19265349b77
    dev_scores:
      LAS: 60.26
      UAS: 68.95
      UPOS: 92.36
      words: 1243
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: la_proiel
      network_words: 10048
  lv:
    treebank: lv
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2826
      words: 41239
      licence: CC BY-NC-SA 4.0
      credit: UD_Latvian-LVTB of UD 2.0, by Pretkalniņa, Lauma; Saulīte, Baiba; Rituma, Laura; Grūzītis, Normunds
      parts:
      - dev
      - train
      sha256: f9ed8ed134a13c2f4b24fd0c5f87aa16a41d72b422528434953abeb575ccb22a
    dev_scores:
      LAS: 85.34
      UAS: 89.22
      UPOS: 96.91
      words: 3014
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: lv
      network_words: 41239
  nl_lassysmall:
    treebank: nl_lassysmall
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 686
      words: 9437
      licence: CC BY-NC-SA 4.0
      credit: UD_Dutch-LassySmall of UD 2.0, by Bouma, Gosse; van Noord, Gertjan; its licence file names CC BY-SA
        4.0, but links to CC BY-NC-SA 4.0
      parts:
      - dev
      sha256: 8f8c5761853e8dfd02ad4caec976c1762964d3ec1259ae83b8309626842cbee0
    dev_scores:
      LAS: 85.82
      UAS: 89.58
      UPOS: 96.06
      words: 1065
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: nl_lassysmall
      network_words: 9437
  no_bokmaal:
    treebank: no_bokmaal
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2201
      words: 33322
      licence: CC BY-NC-SA
      credit: UD_Norwegian-Bokmaal of UD 2.0, by Øvrelid, Lilja; Jørgensen, Fredrik
      parts:
      - dev
      sha256: 9b65b88d72b19086a207dccc31efb01c6dad14c578ecc7d76909e648a873574e
    dev_scores:
      LAS: 93.38
      UAS: 95.41
      UPOS: 98.27
      words: 3005
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: no_bokmaal
      network_words: 33322
  no_nynorsk:
    treebank: no_nynorsk
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1701
      words: 28174
      licence: CC BY-NC-SA
      credit: UD_Norwegian-Nynorsk of UD 2.0, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter
      parts:
      - dev
      sha256: 70dc1937a0dc231a00ec6256790928ad397efb148ba816734914a69da697fd9b
    dev_scores:
      LAS: 89.6
      UAS: 93.01
      UPOS: 97.22
      words: 3020
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: no_nynorsk
      network_words: 28174
  pt_br:
    treebank: pt_br
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1089
      words: 29015
      licence: CC BY-NC-SA 3.0 US
      credit: UD_Portuguese-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
      parts:
      - dev
      sha256: 8602f20bd6c4a01d824a1919ed38d72694fe15ec3fd45613bc3f6129e7de7b7d
    dev_scores:
      LAS: 93.74
      UAS: 95.63
      UPOS: 98.94
      words: 3018
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: pt_br
      network_words: 29015
  ru:
    treebank: ru
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 526
      words: 10677
      licence: CC BY-NC-SA 4.0
      credit: UD_Russian-GSD of UD 2.0, by McDonald, Ryan; Nikolaev, Vitaly; Lyashevskaya, Olga
      parts:
      - dev
      sha256: 88b7914c98e7bad0c95c06b3c5563d5653389e2e349104b7a7584efc4be73062
    dev_scores:
      LAS: 82.25
      UAS: 86.92
      UPOS: 96.17
      words: 1200
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ru
      network_words: 10677
  sl:
    treebank: sl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 666
      words: 12623
      licence: CC BY-NC-SA 4.0
      credit: UD_Slovenian-SSJ of UD 2.0, by Dobrovoljc, Kaja; Erjavec, Tomaž; Krek, Simon
      parts:
      - dev
      sha256: 81b2e46bbdd85a83d658b814e6e4234e2e3b3a0a4382b5ca951b1246f1a829c6
    dev_scores:
      LAS: 89.17
      UAS: 91.18
      UPOS: 98.12
      words: 1440
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: sl
      network_words: 12623
  sl_sst:
    treebank: sl_sst
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1537
      words: 17090
      licence: CC BY-NC-SA 4.0
      credit: UD_Slovenian-SST of UD 2.0, by Dobrovoljc, Kaja; Nivre, Joakim
      parts:
      - train
      sha256: edb17613c5379803f59ea1631917860b4c731071164470b0b6ba4b1a96c83a18
    dev_scores:
      LAS: 70.66
      UAS: 76.6
      UPOS: 94.11
      words: 1953
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: sl_sst
      network_words: 17090
  sv_lines:
    treebank: sv_lines
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 3499
      words: 61768
      licence: CC BY-NC-SA 4.0
      credit: UD_Swedish-LinES of UD 2.0, by Ahrenberg, Lars
      parts:
      - dev
      - train
      sha256: fbd74f859d13197df747ed3f57bfcc1e2aae239412cf5d5db559080bd2395e0a
    dev_scores:
      LAS: 85.57
      UAS: 89.57
      UPOS: 98.0
      words: 3001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: sv_lines
      network_words: 61768
  tr:
    treebank: tr
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 4191
      words: 42167
      licence: CC BY-NC-SA
      credit: UD_Turkish-IMST of UD 2.0, by Çöltekin, Çağrı; Cebiroğlu Eryiğit, Gülşen; Gökırmak, Memduh; Kaşıkara,
        Hüner; Sulubacak, Umut; Tyers, Francis
      parts:
      - dev
      - train
      sha256: 8c58c8d3d4fd889ac125589d243314a7e91795f7b26bdff1208ff8168327b0a8
    dev_scores:
      LAS: 67.01
      UAS: 73.12
      UPOS: 94.86
      words: 3013
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: tr
      network_words: 42167
  uk:
    treebank: uk
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 787
      words: 11519
      licence: CC BY-NC-SA 4.0
      credit: UD_Ukrainian-IU of UD 2.0, by Kotsyba, Natalia; Moskalevskyi, Bohdan
      parts:
      - train
      sha256: 2e796642f39c6f3389035f361c3351c87997c0812bf272ed6e08e1bb65c0a8dd
    dev_scores:
      LAS: 85.16
      UAS: 88.81
      UPOS: 96.74
      words: 1287
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: uk
      network_words: 11519
  ur:
    treebank: ur
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 494
      words: 13104
      licence: CC BY-NC-SA 4.0
      credit: UD_Urdu-UDTB of UD 2.0, by Bhat, Riyaz Ahmad; Zeman, Daniel
      parts:
      - dev
      sha256: 3f3cfa0ccf3d2159a560a312209d8834622b97e999191bc101f14f76e8bdb719
    dev_scores:
      LAS: 82.87
      UAS: 88.35
      UPOS: 94.92
      words: 1477
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ur
      network_words: 13104
  zh:
    treebank: zh
    conventions: '2017'
    scripts:
    - Han
    - Hant
    training_data:
      sentences: 381
      words: 9654
      licence: CC BY-NC-SA 4.0
      credit: UD_Chinese-GSD of UD 2.0, by Shen, Mo; McDonald, Ryan; Zeman, Daniel
      parts:
      - dev
      sha256: 5a8c3602e5729759b3019b677159b8b18ea07064d63076d0c420938c22a4352d
    dev_scores:
      LAS: 69.11
      UAS: 76.68
      UPOS: 90.87
      words: 1282
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: zh
      network_words: 9654
  ar_padt.current:
    treebank: ar_padt
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 5936
      words: 220725
      licence: CC BY-NC-SA 3.0
      credit: UD_Arabic-PADT of UD about r2.15 (copy of 2024-12), by Zeman, Daniel; Žabokrtský, Zdeněk; Saleh, Shadi
      parts:
      - train
      sha256: a0d2f96d789e5708399c16f41926b182acfd617f929349f36448a37fb07ace98
    dev_scores:
      LAS: 81.87
      UAS: 87.35
      UPOS: 94.06
      words: 3012
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ar_padt.current
      network_words: 120024
  bg_btb.current:
    treebank: bg_btb
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 9770
      words: 136375
      licence: CC BY-NC-SA 3.0
      credit: UD_Bulgarian-BTB of UD 2.15/2.17, by Simov, Kiril; Osenova, Petya; Popel, Martin; Zeman, Daniel
      parts:
      - dev
      - train
      sha256: cdd64fe642a109194a14fd7b624ebfbb3fde9b78346f1f1bb7a6888491c65463
    dev_scores:
      LAS: 91.93
      UAS: 95.09
      UPOS: 99.27
      words: 3012
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: bg_btb.current
      network_words: 70011
  cs_fictree.current:
    treebank: cs_fictree
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1177
      words: 14940
      licence: CC BY-NC-SA 4.0
      credit: UD_Czech-FicTree of UD 2.17, by Jelínek, Tomáš; Zeman, Daniel
      parts:
      - dev
      sha256: 0b288c8877267749ddecaa4ffcfd57eb86bcbe8b62a3661254259dae58a457f1
    dev_scores:
      LAS: 91.83
      UAS: 94.29
      UPOS: 97.96
      words: 1664
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: cs_fictree.current
      network_words: 14940
  cs_pdtc.current:
    treebank: cs_pdtc
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2063
      words: 23714
      licence: CC BY-NC-SA 4.0
      credit: UD_Czech-PDTC of UD 2.16, by Zeman, Daniel; Hajič, Jan; Bémová, Alevtina; Buráňová, Eva; Hajičová,
        Eva; Havelka, Jiří; Hlaváčová, Jaroslava; Kárník, Jiří; Kolářová, Veronika; Kučová, Lucie; Lopatková, Markéta;
        Mikulová, Marie; Mírovský, Jiří; Nedoluzhko, Anna; Novák, Michal; Pajas, Petr; Panevová, Jarmila; Sgall,
        Petr; Straka, Milan; Ševčíková, Magda; Štěpánek, Jan; Štěpánková, Barbora; Urešová, Zdeňka; Vidová Hladká,
        Barbora; Žabokrtský, Zdeněk
      parts:
      - train
      sha256: fb2d06de382bfa19dbaa06b61828e461684713d4d0b14b4ed825d8a28d0a3e75
    dev_scores:
      LAS: 86.5
      UAS: 89.92
      UPOS: 98.25
      words: 2689
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: cs_pdtc.current
      network_words: 20004
  el_gdt.current:
    treebank: el_gdt
    conventions: current
    scripts:
    - Greek
    training_data:
      sentences: 1937
      words: 49646
      licence: CC BY-NC-SA 3.0
      credit: UD_Greek-GDT of UD 2.17, by Prokopidis, Prokopis
      parts:
      - dev
      - train
      sha256: 7ceefe7b5c750945544646d7693674de655df784cf71bc738013bd36bdd1bbf9
    dev_scores:
      LAS: 92.67
      UAS: 94.36
      UPOS: 98.71
      words: 3013
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: el_gdt.current
      network_words: 49646
  en_gum.current:
    treebank: en_gum
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 10924
      words: 197934
      licence: CC BY-NC-SA 4.0
      credit: UD_English-GUM of UD 2.16, by Peng, Siyao;Zeldes, Amir
      parts:
      - dev
      - train
      sha256: a9e24a6e3a471f84b13fc1f430270bb3ff064d344f7c17453b6116956b185a1f
    dev_scores:
      LAS: 92.47
      UAS: 94.67
      UPOS: 97.5
      words: 3001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: en_gum.current
      network_words: 40011
  en_lines.current:
    treebank: en_lines
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 4282
      words: 80223
      licence: CC BY-NC-SA 4.0
      credit: UD_English-LinES of UD 2.17, by Ahrenberg, Lars
      parts:
      - dev
      - train
      sha256: 135985f5e4a38b1ca35c93524d879169c763817c00ec6b2bf490e74f500c8710
    dev_scores:
      LAS: 87.6
      UAS: 90.34
      UPOS: 97.75
      words: 3024
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: en_lines.current
      network_words: 80223
  en_partut.current:
    treebank: en_partut
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1249
      words: 30907
      licence: CC BY-NC-SA 4.0
      credit: UD_English-ParTUT of UD 2.16, by Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - dev
      - train
      sha256: 40ff369150a9a0506b0a8ea2c3c1b53329922e49661a7ef4a22180f4c8e8fcac
    dev_scores:
      LAS: 89.37
      UAS: 92.56
      UPOS: 96.51
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: en_partut.current
      network_words: 30907
  et_edt.current:
    treebank: et_edt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 26456
      words: 371725
      licence: CC BY-NC-SA 4.0
      credit: UD_Estonian-EDT of UD 2.18 pre-release (2026-01)/2.17, by Muischnek, Kadri; Müürisep, Kaili; Puolakainen,
        Tiina; Rääbis, Andriela; Torga, Liisi
      parts:
      - dev
      - train
      sha256: 05e782e501af5751c8e897f7101b4f4252a1c35a378bbe3f45ec926b31747870
    dev_scores:
      LAS: 86.31
      UAS: 89.47
      UPOS: 97.04
      words: 3002
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: et_edt.current
      network_words: 70012
  et_ewt.current:
    treebank: et_ewt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 5963
      words: 74322
      licence: CC BY-NC-SA 4.0
      credit: UD_Estonian-EWT of UD 2.18 pre-release (2026-01)/2.17, by Muischnek, Kadri; Müürisep, Kaili; Puolakainen,
        Tiina; Särg, Dage; Eiche, Sandra; Rääbis, Andriela
      parts:
      - dev
      - train
      sha256: aee981236d5a3d5bcf4e33a7f8c50b560957bbafb927a7189394529d34e38bc0
    dev_scores:
      LAS: 81.45
      UAS: 85.84
      UPOS: 92.21
      words: 3002
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: et_ewt.current
      network_words: 20008
  eu_bdt.current:
    treebank: eu_bdt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1644
      words: 21673
      licence: CC BY-NC-SA 3.0
      credit: UD_Basque-BDT of UD 2.17, by Aranzabe, Maria Jesus; Atutxa, Aitziber; Bengoetxea, Kepa; Diaz de Ilarraza,
        Arantza; Goenaga, Iakes; Gojenola, Koldo; Uria, Larraitz
      parts:
      - dev
      sha256: 2e110196e8af60dc5cecb9fa37bb721bbc40a096ed33ac0b2d843b58bc80fb94
    dev_scores:
      LAS: 79.56
      UAS: 84.52
      UPOS: 94.05
      words: 2422
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: eu_bdt.current
      network_words: 21673
  fr_partut.current:
    treebank: fr_partut
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 444
      words: 14173
      licence: CC BY-NC-SA 4.0
      credit: UD_French-ParTUT of UD 2.18, by Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - dev
      - train
      sha256: 9b77095a01250f940a5fffdda452383e251b1b708e6828602ae3d78d796e8f90
    dev_scores:
      LAS: 91.17
      UAS: 93.81
      UPOS: 97.96
      words: 1664
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fr_partut.current
      network_words: 14173
  frm_profiterole.current:
    treebank: frm_profiterole
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2875
      words: 56756
      licence: CC BY-NC-SA 4.0
      credit: UD_Middle_French-PROFITEROLE of UD 2.16/2.17, by Prévost, Sophie; Villemonte de la Clergerie, Eric;
        Regnault, Mathilde; Grobol, Loïc; Crabbé, Benoît; Dehouck, Mathieu; Lavrentiev, Alexei
      parts:
      - dev
      - train
      sha256: 912c93348800a8c48ebdd6b28110a83973a4169cabf804126ffcf85a4de8e35b
    dev_scores:
      LAS: 85.66
      UAS: 89.8
      UPOS: 95.46
      words: 3019
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: frm_profiterole.current
      network_words: 20013
  fro_profiterole.current:
    treebank: fro_profiterole
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1860
      words: 21157
      licence: CC BY-NC-SA 3.0
      credit: UD_Old_French-PROFITEROLE of UD 2.16, by Prévost, Sophie; Collomb, Aurélie; Gerdes, Kim; Tellier,
        Isabelle; Courtin, Marine; Lavrentiev, Alexei; Guillot-Barbance, Céline; Grobol, Loïc ; Regnault, Mathilde
      parts:
      - dev
      sha256: 25510619bab1abed22ce02cbbcfb34e7289b7f21af2576a81da3f5a0431ff487
    dev_scores:
      LAS: 76.57
      UAS: 82.71
      UPOS: 91.1
      words: 2360
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fro_profiterole.current
      network_words: 20001
  gl_ctg.current:
    treebank: gl_ctg
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 772
      words: 26827
      licence: CC BY-NC-SA 3.0
      credit: UD_Galician-CTG of UD 2.18, by Gómez Guinovart, Xavier
      parts:
      - dev
      sha256: 17b4dbf4a7821e0c6be209ad75da8cd38db4832e6f43023ace8170d447c885a6
    dev_scores:
      LAS: 79.27
      UAS: 84.11
      UPOS: 96.09
      words: 2996
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: gl_ctg.current
      network_words: 26827
  grc_perseus.current:
    treebank: grc_perseus
    conventions: current
    scripts:
    - Greek
    training_data:
      sentences: 12354
      words: 177491
      licence: CC BY-NC-SA 2.5
      credit: UD_Ancient_Greek-Perseus of UD 2.7/2.17, by Celano, Giuseppe G. A.; Zeman, Daniel
      parts:
      - dev
      - train
      sha256: ca97f35c14c24efdb417112d076ebc379685f9708b2c24d788c4c7af17db0cf2
    dev_scores:
      LAS: 66.17
      UAS: 73.01
      UPOS: 92.99
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: grc_perseus.current
      network_words: 20018
  grc_proiel.current:
    treebank: grc_proiel
    conventions: current
    scripts:
    - Greek
    training_data:
      sentences: 930
      words: 12216
      licence: CC BY-NC-SA 3.0
      credit: UD_Ancient_Greek-PROIEL of UD 2.18, by Haug, Dag
      parts:
      - dev
      sha256: 6a8ece0ef0cde44995b67af7a0050e752aa6b7815dba75115ad915ce0233839a
    dev_scores:
      LAS: 76.33
      UAS: 82.4
      UPOS: 93.57
      words: 1369
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: grc_proiel.current
      network_words: 12216
  hbo_ptnk.current:
    treebank: hbo_ptnk
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 1049
      words: 25980
      licence: CC BY-NC 4.0
      credit: UD_Ancient_Hebrew-PTNK of UD 2025-02-11/2.16, by Swanson, Daniel
      parts:
      - dev
      - train
      sha256: 9827ad972b5a6649fc978af490252003f016ce303a300c3da631a8ea6c9d1b28
    dev_scores:
      LAS: 72.69
      UAS: 79.74
      UPOS: 89.46
      words: 2893
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: hbo_ptnk.current
      network_words: 20015
  he_htb.current:
    treebank: he_htb
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 416
      words: 10264
      licence: CC BY-NC-SA 4.0
      credit: UD_Hebrew-HTB of UD 2.17, by Goldberg, Yoav; Tsarfaty, Reut; More, Amir; Sadde, Shoval; Basmov, Victoria;
        Pinter, Yuval
      parts:
      - dev
      sha256: 0cfb70fda5adbdf93376ea65804ca26ae01947896d1c29f5d3000dc1bbc2ef3f
    dev_scores:
      LAS: 84.41
      UAS: 87.98
      UPOS: 94.69
      words: 1148
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: he_htb.current
      network_words: 10264
  hi_hdtb.current:
    treebank: hi_hdtb
    conventions: current
    scripts:
    - Devanagari
    training_data:
      sentences: 14814
      words: 312956
      licence: CC BY-NC-SA 4.0
      credit: UD_Hindi-HDTB of UD 2.12/2.13 (copy of 2024-01), by Bhat, Riyaz Ahmad; Zeman, Daniel
      parts:
      - dev
      - train
      sha256: 9db3caab8fe60744fbaf69625c07bd2ecd53d0e7781fd5aafa744a908e941a07
    dev_scores:
      LAS: 89.66
      UAS: 94.02
      UPOS: 96.68
      words: 3008
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: xx
      network_words: 100005
  hu_szeged.current:
    treebank: hu_szeged
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1250
      words: 28547
      licence: CC BY-NC-SA 3.0
      credit: UD_Hungarian-Szeged of UD 2.18, by Farkas, Richárd; Simkó, Katalin; Szántó, Zsolt; Varga, Viktor;
        Vincze, Veronika
      parts:
      - dev
      - train
      sha256: 298ca81b55d3a631a4e336ee5b6f75c5ec82c5a6c82ecf742618bf116e661db9
    dev_scores:
      LAS: 85.68
      UAS: 89.81
      UPOS: 97.88
      words: 3023
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: hu_szeged.current
      network_words: 28547
  it_isdt.current:
    treebank: it_isdt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 415
      words: 8925
      licence: CC BY-NC-SA 3.0
      credit: UD_Italian-ISDT of UD 2.17, by Bosco, Cristina; Lenci, Alessandro; Montemagni, Simonetta; Simi, Maria
      parts:
      - dev
      sha256: 8d66da2e5d0cb3a6bc1e8c96cfac4976cd84d59843c0a81a9444343e559eee34
    dev_scores:
      LAS: 91.44
      UAS: 93.18
      UPOS: 97.92
      words: 1203
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: it_isdt.current
      network_words: 8925
  it_partut.current:
    treebank: it_partut
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1779
      words: 48874
      licence: CC BY-NC-SA 4.0
      credit: UD_Italian-ParTUT of UD 2.17, by Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - dev
      - train
      sha256: 10f9317c9efc7049d4ebe72ab8b1a6d9db4c3b110cf114e5fd43fcc79c2e4c96
    dev_scores:
      LAS: 91.98
      UAS: 93.79
      UPOS: 97.21
      words: 3044
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: it_partut.current
      network_words: 35039
  it_vit.current:
    treebank: it_vit
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 666
      words: 25538
      licence: CC BY-NC-SA 3.0
      credit: UD_Italian-VIT of UD 2.18, by Tamburini, Fabio; Simi, Maria; Bosco, Cristina
      parts:
      - dev
      sha256: 488b214a423626f30e623bf4a6adca6d354d479e475efb30d2ae92fb2995c48a
    dev_scores:
      LAS: 89.95
      UAS: 92.19
      UPOS: 98.9
      words: 2906
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: it_vit.current
      network_words: 25538
  la_ittb.current:
    treebank: la_ittb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1320
      words: 21371
      licence: CC BY-NC-SA 3.0
      credit: UD_Latin-ITTB of UD 2.16, by Passarotti, Marco; Testori, Marinella; Zeman, Daniel; González Saavedra,
        Berta; Cecchini, Flavio Massimiliano
      parts:
      - dev
      sha256: 0bf16ac0d15c5aaea4b3b0f2b9a32b7b9eb9cfcc8bac142dd18507d42abfd80c
    dev_scores:
      LAS: 80.24
      UAS: 85.31
      UPOS: 97.13
      words: 2505
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: la_ittb.current
      network_words: 20002
  la_perseus.current:
    treebank: la_perseus
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1181
      words: 16226
      licence: CC BY-NC-SA 2.5
      credit: UD_Latin-Perseus of UD 2.18, by Celano, Giuseppe G. A.; Zeman, Daniel; Gamba, Federica
      parts:
      - train
      sha256: 57efb883e0dae6a820450c167254a5a785d7c3a064c0433017114c00e97b3ba9
    dev_scores:
      LAS: 74.04
      UAS: 81.59
      UPOS: 93.11
      words: 1814
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: la_perseus.current
      network_words: 16226
  la_proiel.current:
    treebank: la_proiel
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 16699
      words: 182388
      licence: CC BY-NC-SA 3.0
      credit: UD_Latin-PROIEL of UD harmonised r2.10/2.18, by Haug, Dag
      parts:
      - dev
      - train
      sha256: 9f8102e07fd18b22c3d0a91813d81d706ebdda903bf9e4a026cd3e561e4f3d2b
    dev_scores:
      LAS: 62.16
      UAS: 71.36
      UPOS: 92.2
      words: 3013
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: la_proiel.current
      network_words: 20024
  la_udante.current:
    treebank: la_udante
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1201
      words: 39054
      licence: CC BY-NC-SA 3.0
      credit: UD_Latin-UDante of UD 2.16, by Cecchini, Flavio Massimiliano; Moretti, Giovanni; Passarotti, Marco;
        Sprugnoli, Rachele; Corbetta, Daniela; Favero, Federica; Gamba, Federica; de Laurentiis, Martina; Pedonese,
        Giulia; Peverelli, Andrea; Vagnoni, Elena; Tavoni, Mirko
      parts:
      - dev
      - train
      sha256: a98409d8c8febe6eedf49cd937f8b234b88ab1053966f9afc782c0071dff0391
    dev_scores:
      LAS: 79.69
      UAS: 84.69
      UPOS: 96.16
      words: 3018
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: la_udante.current
      network_words: 20003
  nl_lassysmall.current:
    treebank: nl_lassysmall
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1314
      words: 24121
      licence: CC BY-NC-SA 4.0
      credit: UD_Dutch-LassySmall of UD 2.16, by Bouma, Gosse; van Noord, Gertjan; its licence file names CC BY-SA
        4.0, but links to CC BY-NC-SA 4.0
      parts:
      - dev
      sha256: e50fbf92a55aff59efafb96e3ec4ef04e71da5ec87c8b6401c670b1e52a07a27
    dev_scores:
      LAS: 87.65
      UAS: 90.38
      UPOS: 95.91
      words: 2713
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: nl_lassysmall.current
      network_words: 24121
  oc_ttb.current:
    treebank: oc_ttb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 823
      words: 13968
      licence: CC BY-NC-SA 4.0
      credit: UD_Occitan-TTB of UD 2.18, by Miletić, Aleksandra; Bras, Myriam; Esher, Louise; Poujade, Clamença;
        Sibille, Jean; Vergez-Couret, Marianne
      parts:
      - dev
      - train
      sha256: 8a4eea66ed950cec5da531552884a8f4460b0eefeaa92b0ab9fa66b23a884d64
    dev_scores:
      LAS: 78.33
      UAS: 86.69
      UPOS: 90.74
      words: 1555
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: oc_ttb.current
      network_words: 13968
  pl_pdb.current:
    treebank: pl_pdb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1808
      words: 29746
      licence: CC BY-NC-SA 4.0
      credit: UD_Polish-PDB of UD 2.18, by Wróblewska, Alina; Zeman, Daniel; Mašek, Jan; Rosa, Rudolf
      parts:
      - dev
      sha256: d0713ca13327eea9ee78e94967a26885dfdc579d6df50e57d328e8e1ba378f01
    dev_scores:
      LAS: 89.62
      UAS: 93.48
      UPOS: 98.04
      words: 3005
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: pl_pdb.current
      network_words: 29746
  qpm_philotis.current:
    treebank: qpm_philotis
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1423
      words: 22964
      licence: CC BY-NC-SA 3.0
      credit: UD_Pomak-Philotis of UD 2.17, by Karahóǧa, Ritván; Stamou, Vivian; Markantonatou, Stella
      parts:
      - dev
      - train
      sha256: 2b12e1c74f342433b4a67a73fd310b061daed7bfbac88ac59d134edb83cdade1
    dev_scores:
      LAS: 67.54
      UAS: 79.61
      UPOS: 92.3
      words: 2560
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: qpm_philotis.current
      network_words: 20014
  sv_lines.current:
    treebank: sv_lines
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 3571
      words: 63119
      licence: CC BY-NC-SA 4.0
      credit: UD_Swedish-LinES of UD 2.4/2.16, by Ahrenberg, Lars
      parts:
      - dev
      - train
      sha256: 19ace21bd9824c996c370db93b20020baef962d9a922d3d4198044fbd8426eb2
    dev_scores:
      LAS: 87.2
      UAS: 90.09
      UPOS: 97.88
      words: 3016
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: sv_lines.current
      network_words: 30009
  ta_ttb.current:
    treebank: ta_ttb
    conventions: current
    scripts:
    - Tamil
    training_data:
      sentences: 429
      words: 6825
      licence: CC BY-NC-SA 3.0
      credit: UD_Tamil-TTB of UD 2.17, by Ramasamy, Loganathan; Zeman, Daniel
      parts:
      - dev
      - train
      sha256: 78a720cb2190c392305a13e9d2776ad2f72738adec7772ad6057a787ef8f32ce
    dev_scores:
      LAS: 71.45
      UAS: 80.18
      UPOS: 87.48
      words: 767
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ta_ttb.current
      network_words: 6825
  tr_imst.current:
    treebank: tr_imst
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 3331
      words: 34356
      licence: CC BY-NC-SA 4.0
      credit: UD_Turkish-IMST of UD 2.16, by Türk, Utku; Özateş, Şaziye Betül; Marşan, Büşra; Akkurt, Furkan; Çöltekin,
        Çağrı; Cebiroğlu Eryiğit, Gülşen; Gökırmak, Memduh; Kaşıkara, Hüner; Sulubacak, Umut; Tyers, Francis
      parts:
      - dev
      - train
      sha256: e97c2753fb85562acc4a93e3de41488849d4965c78b6d72b1ecaeeb7c172351d
    dev_scores:
      LAS: 67.88
      UAS: 77.61
      UPOS: 94.24
      words: 3001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: tr_imst.current
      network_words: 20006
  uk_iu.current:
    treebank: uk_iu
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 4120
      words: 71333
      licence: CC BY-NC-SA 4.0
      credit: UD_Ukrainian-IU of UD 2.2 (copy of 2018-05)/2.18, by Kotsyba, Natalia; Moskalevskyi, Bohdan; Romanenko,
        Mykhailo
      parts:
      - dev
      - train
      sha256: 1bbdbc0005d7d83c60180123cdb491d1c63f76893a8607bcd116d8480e9ca93c
    dev_scores:
      LAS: 91.21
      UAS: 93.46
      UPOS: 97.56
      words: 3027
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: uk_iu.current
      network_words: 50001
  ur_udtb.current:
    treebank: ur_udtb
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 494
      words: 13104
      licence: CC BY-NC-SA 4.0
      credit: UD_Urdu-UDTB of UD 2.15, by Bhat, Riyaz Ahmad; Zeman, Daniel
      parts:
      - dev
      sha256: 86d401ffdb0782289691ba567afb473c8728e8bcb051a2a7ff850e99bd66b18c
    dev_scores:
      LAS: 83.82
      UAS: 88.49
      UPOS: 94.72
      words: 1477
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ur_udtb.current
      network_words: 13104
  xcl_caval.current:
    treebank: xcl_caval
    conventions: current
    scripts:
    - Armenian
    training_data:
      sentences: 1235
      words: 26688
      licence: CC BY-NC-SA 4.0
      credit: UD_Classical_Armenian-CAVaL of UD 2024-04-22/2.16, by Kocharov, Petr; Kharatyan, Lilit
      parts:
      - dev
      - train
      sha256: 6ee729b1b09775820457f0cdb580130418cce7440783c100cfece42696d6bdf6
    dev_scores:
      LAS: 76.96
      UAS: 81.84
      UPOS: 95.18
      words: 2990
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: xcl_caval.current
      network_words: 20011
settings:
  preset: best
  epochs: 6
  kept_epoch: 6
  word_dropout: 1.0
  input_dropout: 0.1
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.0
  letter_dropout: 0.01
  sentence_letter_dropout: 0.0
  min_count: 2
  max_vocabulary: 60000
  max_words: 1
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 3000
  word_size: 0
  affix_size: 48
  upos_size: 24
  xpos_size: 16
  feats_size: 24
  pretrained_tags: false
  treebank_size: 32
  embedding_bits: 6
  treebank_dropout: 0.02
  encoder_layers: 12
  layer_mix: false
  context_size: 256
  context_dropout: 0.1
  lstm_layers: 2
  lstm_units: 256
  dropout: 0.16
  tagger_units: 192
  margin_loss: false
  learning_rate: 0.005
  device: torch-cpu
  own_tagger: true
  slots: 10
  distance_features: true
  slot_dependents: false
  labelled_moves: false
  move_units: 96
  label_units: 192
  monotonic: true
  attach_headless: true
  exploration: 0.9
  aggressive: false
  patience: 3
  decay: true
  training_words: 600000
  min_epochs: 14
  max_epochs: 100
  large_treebank_words: 0
  muon: true
  bfloat16: false
  int8: true
  second_stage_epochs: 0
  balance: 0.3
seed: 1
encoder:
  name: FacebookAI/xlm-roberta-base
  revision: e73636d4f797dec63c3081bb6ed5c7b0bb3f2089
  layers: 12
  source:
    config.json: d66ed8cd4f2a93b358c245e50736fa389ed4f35c0bae7aad0b32abb20c62b579
    tokenizer.json: a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c
    model.safetensors: 6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb
files:
  ar_padt.current.classes.npz: d65fd873214e33113cd404e05c00896cd65cfb231b36adafd3f2b15996dde0d0
  ar_padt.current.confidence.json: 160ba2789e6ca39d27fb59975f1234caea5749ae4613ee2d1230c042ad584818
  ar_padt.current.labels.json.xz: dfef32615f38cdb3a8c0e9290e61478870b421e330d72ad005576184988687b1
  ar_padt.current.tags.json.xz: 45189f11b76410214bc76ebaf53220d6831cf7302fd084c191a15512cd161bf7
  ar_padt.current.treebank.npz: 593438c026ddab94631c8984f0336221dac87bb344435fc633094dd926185212
  bg.classes.npz: f258fed8f96b750402aa17cb04c78e0fd3025ac5cdd19aec2adfa40d467fa276
  bg.confidence.json: 2601994d303f4f020c253f254dbadc385ffbf394461413c073669777d151aa43
  bg.labels.json.xz: 66dacb8cd8ff287a0993c03a36ae697ae2a02cd5cf3d3c355dc8b283b3036492
  bg.tags.json.xz: f8a0ad8106efd3b605aac1b50a3d82da10e6cda38619050dc12173661a25a2ac
  bg.treebank.npz: 941f030bfedccd6f3d1d7c83f7431b83f51276d1f400e0adfb45214be9912611
  bg_btb.current.classes.npz: 3177ae5d946bf00418a67cd92e79e4ac149008bdaae000408dbc20e9bac479e2
  bg_btb.current.confidence.json: d58ffc8d7ec396f73327f067a13b8a072f7ff8c94c8f4322769fd86b4f101bcb
  bg_btb.current.labels.json.xz: 6a7b23a95c1b19c24fba8ca42ab48a21ca82f2755950008201f061e2337c27ca
  bg_btb.current.tags.json.xz: aa79db5ed7a0100d37294b1386cda18224f038ae071ed1fe54b915cbdfcf3887
  bg_btb.current.treebank.npz: 1606a2e8dea842e5e3162e7ba0ec3afc8f26f268e561908057872319c11d4b05
  cs_fictree.current.classes.npz: 3860bac36cdfca1cf60087be9c187f86159481a8f8383605d08c7a9eaae35577
  cs_fictree.current.confidence.json: c9fa112e15cd21390ef4a195c8ba70ec87528f4cdc0362c63161bfbffe100a3d
  cs_fictree.current.labels.json.xz: a4007c854b073b3c58f91b2bcbbd2fb1d42910f7d2a475c7dec4340972a0bbfb
  cs_fictree.current.tags.json.xz: d234b3068dbb69bfcc449c877a0171c996248997c042fb246670336162d63a85
  cs_fictree.current.treebank.npz: 88af3136d90688d0f4344674783e2e026d361cb028e5a2d15079c24ae63aef70
  cs_pdtc.current.classes.npz: a1165929835b51bf2877f56ef438ad5609fa4e2f33d4823ff1cf5532a871322b
  cs_pdtc.current.confidence.json: 5c2eda210f6db6b43956f7c35ef15f5d3cd4d8c6af835a3607338dfefce9aac7
  cs_pdtc.current.labels.json.xz: 3799a049de120342da6e0cf89728214f6f3cc196ab228cc1b6e1b01d18136156
  cs_pdtc.current.tags.json.xz: 3ed596d95cc43d9563079ee87d4561bc87ab4686ae5c11d39015d367eab4e975
  cs_pdtc.current.treebank.npz: 471b7af23a6276a4a4c355f5365d4d56d50c6381f1e84d808c09f9e62998e029
  de.classes.npz: 2c717f867a7a66e0ca32886936a07cea7aaed7369482bf8840f58f4571b045df
  de.confidence.json: 1f2ef36f0b2c7543e7e0a55306b3e78921373011f216b8ca4756fef7f14e4d2a
  de.labels.json.xz: c4d044c42fced13a5e2f1a1e0ce08710f68ef2177f6f242ee5da371ecc3ce771
  de.tags.json.xz: e6272b6f556886179c137e7095361fa3eec88d42a3c6a7988a5fbef23b136636
  de.treebank.npz: be868b3f5049ad96e4821eb62fc1edc0858282faf557eac102b125584e84f942
  el.classes.npz: 765dcf3897bd9b75f8a7e1f2bbd9ec8f222fc9bf60d27d419dd8075811e09c9b
  el.confidence.json: 28f1bd2d6f2b01ff9d796120db868859bff5d3349c93e88ed8f5b7b5cbf8ad1d
  el.labels.json.xz: 431ecf5959422c5d7c1008adf7f74a8487447d3a313842caabd87391b2f531f3
  el.tags.json.xz: db1336d1d8b13989889d9aea1d364e201256da2eb09070e0ef313bfa64612b2c
  el.treebank.npz: d169d4ccd10828e91574e4f19369a61665cea644f84a549d8cc1755021149ca3
  el_gdt.current.classes.npz: 166de9c7d9f393b96f679fdfd3c61b94368d681bc71b728b1f9d01da880f7bbb
  el_gdt.current.confidence.json: b6dbfa53048c39f33f1f93a248915fcab5cf022ee97ed524a44db72189660550
  el_gdt.current.labels.json.xz: a9835fc2e416053d7311bea5abac09136f7a85987c2ae09f4455148ad7f10cf8
  el_gdt.current.tags.json.xz: 57a662a849d94c1e5f663686261460d2f198c00891dbb0f0b6491e0018b9a7a0
  el_gdt.current.treebank.npz: f17dd788b23fb1ff3234d90e7bb1796d4e5d651b8e8601c7f0289e716ae48093
  en_gum.current.classes.npz: 48b907bd491e67cca90b756f3786dd075bcad48746adc8d59b49183591521a73
  en_gum.current.confidence.json: f94608311b3684d1c004de44121f3ed0bff3819676d8b68fa2c6a614afb3ca03
  en_gum.current.labels.json.xz: 8198aeb5bdbe53a8ca2d9d843060b545d0792984d9332e37e6506282a60ffb33
  en_gum.current.tags.json.xz: 6e4bf58d775af406c30587e2cce9d8acfe89fa436132d63d07cd42ae49c4bd25
  en_gum.current.treebank.npz: 149d07346d1004ffd386ac5c8dead9825024a3a0ee29064a2718c6de2a9581a4
  en_lines.classes.npz: 19a9b3a6fa86c33cd41ff0de840a5b8beb501ffbf08db5c29ca66488ec65e802
  en_lines.confidence.json: 1397232c954980dba84b18274f7f35366f667213cc73a211fcbb0c15d3999485
  en_lines.current.classes.npz: bf793ef068702f8c781ac166816c572584ab9588297e5265b2b65682b0f14b18
  en_lines.current.confidence.json: 1b450c2ae9398e6d2c512b3f762af10f074cdf5db2d2cae1fe69ed9d5ac9e4ae
  en_lines.current.labels.json.xz: 5e496996a9fce34c01d84de18e87e2752a5b9b09d882c041e9fb803dc386a2fd
  en_lines.current.tags.json.xz: b18dd15346d6f6b4f5d89e0c7537beb3f12130d020f2e4f736e8c98af828b80d
  en_lines.current.treebank.npz: 2d13a6c2d665e0e381b5431ac91d989a1f1acfd02375ef4f0f39c76a95990f99
  en_lines.labels.json.xz: 152ad0b9e52c09e6caebbb88ca06e8ae7bb308a9137471951a24cf658bc92841
  en_lines.tags.json.xz: c55ec4c0ea90b69a464ff579d84dc3f76f87057597a9855bd5d5e1b548f6b8f1
  en_lines.treebank.npz: 2fadbe7af3d5f3ff8cfbc34016b158ff514a36174a449060101c1472122da350
  en_partut.classes.npz: 1e8caf24670c6b6c8c1e7c8e51f64abf45c3f3a231bcc5cf3fad6c8601cbefd3
  en_partut.confidence.json: 7a548f1a84ab8dd11ce14285eee2c58a941304b406f5eda568b6e9a5871285f4
  en_partut.current.classes.npz: d015b9bba919503467a073ffec553c9caff40568c512c5ea127ed60060c68492
  en_partut.current.confidence.json: 27d7feea4ebc355fbf201c0d77a2edc8f0dc73ddfe48344d376948d3de635c88
  en_partut.current.labels.json.xz: 3f44857209f71b1e7d597f28885c6cef088ec503d1e2cf56c41415c859d4e449
  en_partut.current.tags.json.xz: 939c7a0bdb8a40379995616cfdc953f65b0b2a2f20ce5523bff74085e5184c60
  en_partut.current.treebank.npz: 4d46637e34b93d3c49f7aed4b6b99d61237da7d7b246a7438a3bdaf20023618e
  en_partut.labels.json.xz: 88e6650e7b42d3e8ad013e67c7efdc6e20f0cf6c34745158b2a3425cfc4c059e
  en_partut.tags.json.xz: 1c4389c9f7d7b896160aaa1b45e44e4f9d6df1929e16dde90b0e252c912367c7
  en_partut.treebank.npz: b9d856582dfa4ead62a57bc26bf0567af71f8e907328781b9f994f91cc20d03c
  encoder-check.npz: b51a907f5fbff8d06980c5866cfa15bbdd148f2bbfb792bc521f3ad0f8dfc896
  encoder.npz: b4d005f23cb3993335ef3016876942ad482ae18ff137540fcbf817fcf08c6360
  es.classes.npz: b2d9c64552ff501f3b750a6b7382b6bfce74ffa6fe087c3cc98e14451bc68752
  es.confidence.json: 21a2d5c52bcb525eb1b1f9bcd82018e8297f628fa17e76a1d3cd123ce3c54dbf
  es.labels.json.xz: febfc7e9303051e6e0f2859411369c12ddbb384ed90bb974d56485975b6be9da
  es.tags.json.xz: 209ecd569cbcc6c76b53a49643c1cf9db614da720ecd4d0a4c13050632da87cf
  es.treebank.npz: 86ed75fa3d6efb74ce126e9658c369c233957aa3295fc8f693fe59afe2de8a65
  et.classes.npz: c2591425f7e86a6fd83a1a919e6fe01b17d1b49da914cde29b0e2c9913d48220
  et.confidence.json: 3af8ca13208eca3bded3af2201b143ba56a76e0c1e830538fc44f1390fc959af
  et.labels.json.xz: 4951fdfef35ad8864bdbdf86b2aa722d33877e32be92135518b073b8a43233c2
  et.tags.json.xz: 15eff5b6d8a0d46600ed76c86b716c8ffcc176ca245ff4ae9af129ecdca86b8e
  et.treebank.npz: e1cacd95e0c6363ab47c7409b088551ed6726b34141cbbad7c2d349bf9a817f7
  et_edt.current.classes.npz: e73d0a095fccc1bb4d0ba9e653692035959d2f89bd7c7f2aaacbfbd69bf4b0e1
  et_edt.current.confidence.json: c865f379e00f227b9528a84d773092606b67ca3c740fecae68e8bce8917d193f
  et_edt.current.labels.json.xz: 2ec38402f7c225ebede0a4ad18a7e39b09d04e5c8982c07898b26f78a21bc5cd
  et_edt.current.tags.json.xz: 783f7d46ade3bb730ae761c6d379acf980e4a2771652769a87bf5ce9d916e1d3
  et_edt.current.treebank.npz: 925f8ef2e7bdad1906723a49672223561ded5efe149190799881f1731999814e
  et_ewt.current.classes.npz: eec1a7e4c40623dba62047f8095514fb95e783d7006668ce5134b6057a7d1dd9
  et_ewt.current.confidence.json: cbf6432c8e85aeca8090bd0ab4df1c425b6d63ae8f35702359aa172876f64bab
  et_ewt.current.labels.json.xz: 7dc6645a36d273aab68ff0339bb8c7ee1ce65ed4bb179df1ee088b03eaf4b9f3
  et_ewt.current.tags.json.xz: 7f8283939c0f89dd445c312bfd93f8ea9caf0a230f3a9024b1b3d08a69477ccb
  et_ewt.current.treebank.npz: a6e6af30774c1eee53a6a7f7dfe45d3a236e51696f4b0055789b5434b0788bb1
  eu.classes.npz: 7aff0bae6d507e25e85ac56772180251fa442e11c9484a0faf4db3b8de385e8a
  eu.confidence.json: 12ebabe7279eafc8fc8d65d860fed74ae879ecc59ac7a5b9bac589a35bc7967e
  eu.labels.json.xz: 4c744c9724e35c00b3f4d4a23161c49cdb824db5cf26838c65ff926923e6403a
  eu.tags.json.xz: 73a52e4b7437a266a88851a76fd34a879a17b421a0e4e9d8982ae7b75a68ed3d
  eu.treebank.npz: e11971448dc1e2635e684d3e5c8594de9e3d4ecfb865d9e1c1c9804736f2914d
  eu_bdt.current.classes.npz: 77a786bd19749f1b97c348b232bd5fcb74097982712c7de7e16f67ca2759f93d
  eu_bdt.current.confidence.json: d72696f75b4115f2fa7e7eb0a2f9df6b95fbcf3be6497dd60e208fc06dce7fb2
  eu_bdt.current.labels.json.xz: 1b53918e4bb3b2567f612bbd602ef6eb5a5fde6194fd199d7b659e6702b86810
  eu_bdt.current.tags.json.xz: 0d99538681eac556edbfbb0a3031e300d04f723dbcb7e71b2c5a1686f206fb74
  eu_bdt.current.treebank.npz: b98f4106bde725996932fcc886fff1f0178284d608ce1eef81dd9dba8b6a5674
  fr.classes.npz: cebca6248466268a63aa75f413fe05ad690be135067d6430a5ae8711780c01b7
  fr.confidence.json: e10ba0b7964cd647bd40774ca88cf744afced43a7da41fb524930c4a8181b648
  fr.labels.json.xz: 2fd1ba40138e0f98c2d75ed1d883156598e1db88d038612542e05a7a70a1df55
  fr.tags.json.xz: 5fea08807eb2626a94961b4571a9ae8d4311dfff6ac5a223b9d03804369b73c9
  fr.treebank.npz: 932d1cee5b437d7005345ff01cf32c81e89ad28f13165ae8006184d4fa964df9
  fr_partut.classes.npz: f8a7fde79fc23966ba5098d0c553118fb8ae59b4a85eeb9bd846252062ff76cb
  fr_partut.confidence.json: 5457c041b6ddbd5b4934e41c8a86ada3341352154a5bea3f0a0b05b3302746d6
  fr_partut.current.classes.npz: 3b05b0f32c91c7c6a27f55eba182bfb05d95e22c50aaf5f3e3e099526565349b
  fr_partut.current.confidence.json: 7d8fb1a93deaa0a1d654b01fdb2b47341163d6a29ade0719b286f59f6acc2e90
  fr_partut.current.labels.json.xz: 0648c44e4add75dd46b44cf36dd87438a8446a3370cc933c6c66e5494675a258
  fr_partut.current.tags.json.xz: 71ec2f58ff3adb30691bb3a94b9ef17d7e888027c3ffb1eac5af5366b0b068b9
  fr_partut.current.treebank.npz: f969b883308b8967da7d59da24a5dab0c4af4d8b5c417c79b6e44afb807de8c9
  fr_partut.labels.json.xz: dd23d9d0f3c015757120864469ccf836104f34027e8641028d508b0865a89182
  fr_partut.tags.json.xz: 5f46d8ccbb9b5189b8e8b47a80e82d155fb7eb85c14e632da4f8041bc2e22233
  fr_partut.treebank.npz: 85f2fc5aee3496ae787c3ef02d29279a054bc9ff9100207d18def182b76d91a3
  frm_profiterole.current.classes.npz: 7711818518adc62d034c93c63138bd0c3df94fdf278a29a765d961382d6c73cb
  frm_profiterole.current.confidence.json: 524b1f27f74a81ed60807e25c2ad59cdae2e8e2a3fcfc6acabd1d03fd7207842
  frm_profiterole.current.labels.json.xz: ce87a378ddc45136d6a3c7f3c84bc5a3a9a0da6ca4948b56275fa098e3ad10c1
  frm_profiterole.current.tags.json.xz: 258238efa5881beb87b55c9bbe531926b11912aa57f10f5999a47d90a1c9e826
  frm_profiterole.current.treebank.npz: 2a22161af561d33442784147f4165a4a9db07e84b2bbd543c116e5e5505d074a
  fro_profiterole.current.classes.npz: 92ba89a4c2e761590e99fef00916ef968b4200f173c8f42f56430ecf4c393a24
  fro_profiterole.current.confidence.json: d589121aba9c2d4a71d0e4c80f03fc92a299c115c2c419af681c21993ed6fb5e
  fro_profiterole.current.labels.json.xz: 7e745483b4f54d44b1670b4649d74f55be9de7dfcc48260fc517273f96c22c01
  fro_profiterole.current.tags.json.xz: 224ababf23634fc6cb646821c11992449d82926bfd443b3dcff64af7abc9b1ac
  fro_profiterole.current.treebank.npz: 31c1f501ed19c38f9e9683a8b41c94e4a03472c22581d2a9d09f083fbecc11b3
  gl.classes.npz: 4cbe3ef7bf05ecc439dd85637fb91cacd32165148beb18e473569f29a4e1b6a3
  gl.confidence.json: 69b07dba13b4fb5e9e8b1daa428fc1c8ae101979230a4c3dfa01cb83092f1abc
  gl.labels.json.xz: 199c8eb90810fe4d50dff0068a1e92173f5c31a60604b09178f1d19eebc0b4da
  gl.tags.json.xz: 70b0be555ddd95518af21c9b8eb4c1b625687f333432228392a0de8b8ffa9658
  gl.treebank.npz: cfdd9d9944ef9dc8047ce58d631925fefccd72e033e31f67a77f0e1604803064
  gl_ctg.current.classes.npz: 5655ebce9a382329d54c0282c970dbb1df7731726927f2cf9704ec1cebd186fe
  gl_ctg.current.confidence.json: 28d63cfdae233fa392a3e71d815e7591ca1e4d0c3068ea6691e9863fc2b37ac7
  gl_ctg.current.labels.json.xz: 3a5eed51303486b0d63d684acb8e3e587304801d3b93560d7066f03da48da4b8
  gl_ctg.current.tags.json.xz: ffbca355543270ad7ee481e56912b3fd481749e91fc1cad97c69fc4098e4abd8
  gl_ctg.current.treebank.npz: a40eb8b18dbc5fe56b06bbfba2e8d859a9ec45f559bb9c4b7aefafc6dfbe1d50
  grc.classes.npz: 36ec6d02d874e7adf8cc02c34fd9445591f3dca39c04e712d2aeedc713bf57a2
  grc.confidence.json: a5f636d4815379f38a6e1218d16dfdcfe9e62357926c5189551a54f26c71d631
  grc.labels.json.xz: 910839dbd9714a1ce29242bb2779bb219ba66effa7a166af4e50b56ec21c3f81
  grc.tags.json.xz: 4df5d698c423cc18eb1fa9b5b518ce69afc319ee6f8cd7f9d8b2710c664b29c2
  grc.treebank.npz: db7af4ca104e73f75b5d90258e9a87fec2b9916f45fa0ee2c090654ffe268450
  grc_perseus.current.classes.npz: d1c7282fcdaf242596a1706ec98c4d19da44b45e11f15607c43db711f8a88875
  grc_perseus.current.confidence.json: c3118a34ee18ebd7b7bd4423e883c8c9e24808d208df0241c42e2887124e6965
  grc_perseus.current.labels.json.xz: 7b417cbc6dbbba7ccc8875eaf07cde7189abbf9ea473f65549e3451aa5aa74e2
  grc_perseus.current.tags.json.xz: 71b247ff9fd0b87184b7f715c44e3a33c4de368387a8630bbc7f814b07dea2bb
  grc_perseus.current.treebank.npz: 3181411751cfd7721db5dcc8b3904c7ede6d5c661bb67aa62649a0cebb50696a
  grc_proiel.classes.npz: 5f767f10fe7b15cbbadfe8bb74cd30b6a4d624dbfabd2087a732525458ec1c0a
  grc_proiel.confidence.json: 6e80bf4161efa13753822f2e8896352c23003bf0c75e797bebd77a77d81c64bd
  grc_proiel.current.classes.npz: 9b6725b16dd96b3fa66812eeeb26b4c424221924ce02246ddb758448a4d1466e
  grc_proiel.current.confidence.json: a4d9677f4a69aa954a6bce2e9d6d5f9dd5f5ce72e48aa0bb4cc5c2957f66649d
  grc_proiel.current.labels.json.xz: f410495cd8771de8b1ffc597b77d7637289a7eb63b34d221115be76a3580ca4e
  grc_proiel.current.tags.json.xz: 8511c8225b0c428da41c1dfb7da72e72e652306161899131035833572daca79d
  grc_proiel.current.treebank.npz: e96fef0d7a2e5db7a3ff8b632dfc0001136ddf720703c7c2d08fb113b9189a67
  grc_proiel.labels.json.xz: 6e887c31928c2d0c223a5d8f5e4437735d85d0db2fda5722a9dc2914b769df50
  grc_proiel.tags.json.xz: a7702dd38cc85c257aaf3f59d610c34f031f4c47df656121bfb629d257f8e271
  grc_proiel.treebank.npz: 7cd4d170e659878750657492ed71fa24cd2e6a9b81dfd7e4bcc596ac1fbb54f7
  hbo_ptnk.current.classes.npz: dace63f3b6d52fbea4d338e3027cb7d15b60846a2c4b77737f4c831a83e09bd1
  hbo_ptnk.current.confidence.json: fbd0c585ba4bdd622eb33c5188a6442b58f14e719087b8fb898739320fc26860
  hbo_ptnk.current.labels.json.xz: b9bb8d5f7e5342924ddd41d8ff998cb56ed5d2dd4c34b11f347686b870076ee2
  hbo_ptnk.current.tags.json.xz: 0c356a3671749cacb7094075fe14359186210c734309f1000c9c9c3db2f81dda
  hbo_ptnk.current.treebank.npz: 1ec55b1133417e3001ae6002d83aef75850e508e637a2f21df9f6e7c2b16b8e0
  he.classes.npz: 8ee286459b810f235bda1367e0d718701dd1b32a0e6717d1437754dc48ccf256
  he.confidence.json: dda17972304ecfa10aa5496ea6eb26f87e97ecf3cc97112d63faff126831eb4d
  he.labels.json.xz: b31da7ab7afedbbf40673a5cb5c61236cda086776ab98308acdf6c3290a45884
  he.tags.json.xz: a349bc2d123a12689af5c8d5119688372d0c069f37f7cf94c6ab9c2f83db17bf
  he.treebank.npz: 9f20283b5939a55f543b00029530e2fa1e2d45eaedbfa460f5b48bef9279224b
  he_htb.current.classes.npz: 5848622e00ac9574fa59a2abfc9d13fce4e3d962c0fb3afc5608e66d155247da
  he_htb.current.confidence.json: 819f0d992f657903f9c314c2243f6a5407b877921c4e06043558e325f492ee3d
  he_htb.current.labels.json.xz: 8c63f10ec9f1e612cdd3d9cf60e06e6843a3c253042ba994a6e188539978eb4f
  he_htb.current.tags.json.xz: 3e1718be85f2531aa18bf815828a93862e51ddb033940c9dcd426940d7f851f2
  he_htb.current.treebank.npz: 09e0bbd1170a7ed246c40f9553d1733d586e916c421e6ec376eb3b8927f96497
  hi_hdtb.current.classes.npz: e2c2a7b6925c11ef00839af94b5fa8f95980d843b48a3a6f04a808156087733c
  hi_hdtb.current.confidence.json: a8ecd3dfafd5a55929e2ec762be90487e75a62b53bc568140c469ac4000e4b46
  hi_hdtb.current.labels.json.xz: 925b30137714b35db4d0b3420faf80df33feb3b9e8ebb8e9f943fb6878a42985
  hi_hdtb.current.tags.json.xz: 08cf546c636df535fec26da189ba2b0b236750d881cf06d2d114265b92bc4eaf
  hi_hdtb.current.treebank.npz: 8bf1ca5f4a0fb28b76d6fd3be6da4d6f642a63b2879054fdc9fe201b96005238
  hu.classes.npz: 09506c59f7693a3705ed74f57280527770cd63c25a8de93b0ccc892447ef9d51
  hu.confidence.json: 90965f6374481cd6f549008cea21060b95ca1a1a92594953cbc39d0c7a00eba9
  hu.labels.json.xz: bf0706c9a47fc1dbb49d90c9e662ce22312a6b44f31e08ddd11279dea3caca39
  hu.tags.json.xz: 78d51fc0cc8ac3914e905726f0c3a86170d99b72058e900728fae90dd6e6b2a9
  hu.treebank.npz: ee3725018c9dbc11b29b9639ee032d77cc525b8dc84e42768a648b9fd4f57b6b
  hu_szeged.current.classes.npz: 4123f51dffd42a198e42f4c1002d141a2103a61338235969753f3760ba6bafa9
  hu_szeged.current.confidence.json: 52af02852ee0f6a271d30835214b06f9f3128918f40b083b423271345e9b9ab2
  hu_szeged.current.labels.json.xz: 4f54a5c93e2b205f600889506013028b19b77c69e6fe78ec282456ab8fcfec06
  hu_szeged.current.tags.json.xz: 62706aab67361921ff4a466d76725b39262049c95972410d46f75cd2221ea09e
  hu_szeged.current.treebank.npz: c6b98d39e1d79dbdddf3746ecc6fc0697acb11b8514572cf50748957b3041a41
  id.classes.npz: 81e3ed265b2fd80cead3a32cd674e70e7b51d9b8fce502836c1a71cfa1184097
  id.confidence.json: 122f2f8ff5c21a31932c2ce5b74924e80f0de00d0c1c09ae65a3727fbc653a9b
  id.labels.json.xz: fe79b2c2ee854bbff73fb37db8c60681dfeb370512c0816e313b68b6ccc51e5c
  id.tags.json.xz: 88fa3af0a76ddef5d3ff073a643afbaf0e5b172f8a9732d5bf56728bdbcf11fb
  id.treebank.npz: 50485601d9f46e67414365e131730e4199f6e4135ec55908f8a8ab009607dc5f
  it.classes.npz: 282c41e3b2cc634a77917a3f003a0277a410695d4245312e6f2388ce78c285e1
  it.confidence.json: c846b48ee59d5e6944e28ef84a5e3e5b95d2e9d3a6c63363d681c91970666ab6
  it.labels.json.xz: a0aa199096b6ba58433a267273b241209f496edd553ccf959e5cc37459d69045
  it.tags.json.xz: 80bcc3854ed84957ed12aa069e8c7c75afb01a6edc63735a9ebba015d5e53443
  it.treebank.npz: 631a9265134da15ce765e8faac787d842b19dc2eb59dfe323a01e190080a31f5
  it_isdt.current.classes.npz: 488ec1da196492e1f740f75762b65622de68017a97e44149a797dc285e2241ef
  it_isdt.current.confidence.json: 7da7261ef89bb1c26204f2326b30b36a7b83a564bd8191e91701663009ed0967
  it_isdt.current.labels.json.xz: 2ea56a3f8867560cb18efbb0a5bbdb8662abc6439f5c39a20627660bb29ebd4e
  it_isdt.current.tags.json.xz: 5a5c2ed9e5e783557504095a3970b88dd5811a8078f4f4d98b98d88019051711
  it_isdt.current.treebank.npz: d7b971e43863040de9b49316574c74a54529786bac82986ec0ac0a22f529bdfe
  it_partut.current.classes.npz: 6738b118e4261fbdcfcd6003afe4f58e588af216e0398fafc60979b138f7b491
  it_partut.current.confidence.json: 81f7950f2cade9f29df9e09a88f144f9e32ae53ef8002069f2df94b0db692639
  it_partut.current.labels.json.xz: bc3fb393b5e0b6e75119f870f7430f09ed62b1a463fd3b1f1867178b55b02971
  it_partut.current.tags.json.xz: 6702e835de2db23d0b1b2e0d520182ab862ca5f8077514b1d9ef44fdb9a6e0af
  it_partut.current.treebank.npz: 12121908d9e79d8decb49dd899cd4e80858804e32f5b75e1e8fd9f3c1b8404ca
  it_vit.current.classes.npz: 2d23d6034047be3ae4124a902c7626d2e0b74ee988b49883ccc165d96a47c79f
  it_vit.current.confidence.json: 2c043dede5f248c50f7956198bccedf0519f99df45296f33b8c3ef5fbf0f66df
  it_vit.current.labels.json.xz: c073895af34d3c45860194cce27550101c5db80ce5a75650439d0d95e81e2a46
  it_vit.current.tags.json.xz: 9b377c6bf2b262fd2d463dc7d80243335b157251b47501101510474187ca6235
  it_vit.current.treebank.npz: 1e8fdee0dc53893d646bc99550b65fe4625697256d58f22399ed7871d51c3831
  ja.classes.npz: e942cd7892dbf3b7af7560081b1da7dbdfc3a6cf7213e73e8e49d97927139f32
  ja.confidence.json: 0188600d7fff30c6ab0f9c82406e549f2f8c82776d21f51d1deaeb0dc55e99b8
  ja.labels.json.xz: b8b53383bef0ce993279357d0a89516084d00cac94745430607c4a581ef10f90
  ja.tags.json.xz: 4bef6b151c70a7a51d780b79ca0af626d075152b8a6e093439cd84d5b82c4325
  ja.treebank.npz: b0d3ff6757cb3df5cbdbc2f5d393f5ba37946a7a87e1cb9211ebfd70cc89feca
  ko.classes.npz: 8760e13262b5fad9247d826a7005951453a315c2b5fa07104cd580519da39d9e
  ko.confidence.json: d33b4a90a5528b9d9a5a2c2370bf8647b4ec424f61eb735ba24bb6b247da6ab5
  ko.labels.json.xz: fe7415ff57e5e8af1b42aa5e105a5e427c05017ede3b503b57368202b051ca28
  ko.tags.json.xz: c7f33bc17467828f95a2943b0b5c690ead5e06b200edca8ba6313dd3ff7f413f
  ko.treebank.npz: 8b7a38aa022ac788665d04eefab7548957813bac83be45f160f48163bd9f017d
  la.classes.npz: 573cfe4fac1d797b7e37fa520f38fc6bc17759ccf7d9c1e04272ffc67174777f
  la.confidence.json: 14731f132085ac709742f9d0f4d9f060e0e18dfd8f9a8c1c2baf0cf0cbca25fe
  la.labels.json.xz: 106c30ee90334599037edbdeec819ce38b6fe858f500f4f30aca74ac7e2a32fe
  la.tags.json.xz: 09d3fc4a399036b85aad45448a5e7506455ea571efe319f1a58a5c4925644d3d
  la.treebank.npz: 2fc9c72c18bc3ce450670fcc3be57091d88038830129e671720db9b472ed0684
  la_ittb.classes.npz: a07d39e2e316be5a3d56dd40ed935078d016d53bbab5d716c86b458e1f80d57a
  la_ittb.confidence.json: 9752c8a60314540cdc78f3833a424a23d4d7199e75b99a9d5fcca459b930debe
  la_ittb.current.classes.npz: 1cffded4b807a6cf2b1a240e446ad92599bf1cfccdf630cb4511e175cf55c39e
  la_ittb.current.confidence.json: 2d2f4325a271b5b075828806d6860223ff55b3cd376f0ecb672b2f95e3076ffc
  la_ittb.current.labels.json.xz: 8bdca58a78d5037ad4a24f96d90474fe823a9dc0bc9cdbe5c424fc0cfff90ddd
  la_ittb.current.tags.json.xz: 3ffab3f424a93ba7733b71d524d67c82fd2d5107e136c8894d4a38fe54075f4b
  la_ittb.current.treebank.npz: a9c5fe5edb6314842c6ea4e74fc53448c263805b518cffd404b70983af06401e
  la_ittb.labels.json.xz: 4988016e364b8928808fee581b5ba84c089024a3ed22203b55f482b59652df1d
  la_ittb.tags.json.xz: ce5db51546f06fca52a0a4eb8af6cc7290b7794687fa198fe867e8031bd3bb07
  la_ittb.treebank.npz: e95730d29cc4786a18adf945854dd3101af755285803de0eda86acd09cd315cd
  la_perseus.current.classes.npz: c47c8dc811cc71482aa751055117cfefbfeb67167776de86b9fbeb801d99e516
  la_perseus.current.confidence.json: f3244583d1ece059cc97dd826813b35af960079af46f7cf9c02abf0aba6a5773
  la_perseus.current.labels.json.xz: 65985606aa67987213eae99e29ee5c34fb092c6e221a87186963fb64bd0f1ab0
  la_perseus.current.tags.json.xz: 4e0ae27205b31b7034bb846e3dfac27f5c9c9c34b563ad2ca22c604ad7576bc0
  la_perseus.current.treebank.npz: a7b7f76c089eceddd094f657b0c99b46268b3e3b17daa43b4b4ab7a426d3e2f8
  la_proiel.classes.npz: e7d4acfc21d70f22cde1ea0e227fb62e8965748b5db685dde22853f94dfdfa93
  la_proiel.confidence.json: 65b1000ba79962e7ce3285eac553f3a5a2879fa52d246aa54eda25f7af411160
  la_proiel.current.classes.npz: fc5a4811c006b82eaeee3c138d166356e41a9e5c40ed5e1c56b98f1a07315daa
  la_proiel.current.confidence.json: df753063b2136db3f8983773170630db3b159fb0e217ffa825242d131545b4f2
  la_proiel.current.labels.json.xz: 673c7edde810fe817e33e9a77772e6bb54cceb7d4a34152995b181bdf313d2a9
  la_proiel.current.tags.json.xz: 31c408f4cbf1c4fd714ad467df05fe28ec6cf642b884220445ecddefc677e1f8
  la_proiel.current.treebank.npz: bfd3a54c3edc1de41dc5a792a8f6012da6392b0df7c95d2aea189d682548bb1a
  la_proiel.labels.json.xz: d1a590836beedf079bb3ac0e4dc70731074c8e4ea7c5b144b3e06a71069bcbf0
  la_proiel.tags.json.xz: b28635b9d0ba914dc9ed3cb6d546d15f1d2bf2795a619308a1d670005022a40d
  la_proiel.treebank.npz: e001f6b43dd2d6b76b7edee0812e7c82e539a2fda8192381dac44fd6f13a0b66
  la_udante.current.classes.npz: 84beacde5b6c70b3041e9269899e00bb2922d1d397a050d53c0f866ce69e4354
  la_udante.current.confidence.json: 5fb1d4355480b5cc40efecb0429c7eb09c33c304c5988b972813790c1d64335f
  la_udante.current.labels.json.xz: b22fe45bee3736af84e3e709097756e7cd9e6bec50a600175eb0599c76566e1c
  la_udante.current.tags.json.xz: 45cc0606bf1229b9a9e73f743c683be6d436b032c483e0d5d8353d46aa46364f
  la_udante.current.treebank.npz: f4a656024bf74133d22e4acb21a359e8b8222d411f27baad78b012fffd0ff9a7
  lexicon.json.xz: 96d3c744fd8be77425f41e03e45e9a96f6631999f11be832f1ab9980e2d34d44
  lv.classes.npz: e8b06d47d2666f4164c9e002d15db55b5828df41652e533e572a1c6ea559a0f1
  lv.confidence.json: e81db6ea1835e8a22487b4f97b2e5db3f2286ef29367f1b3fb0ba57e9ecdb676
  lv.labels.json.xz: 141398445c891c8368718cdf460985bd678d17d4358a972d3ac12e885319e07d
  lv.tags.json.xz: 37bc0835f49dbb595c803ca00326a9b5d2aa93bd214d7f17e35ed9c96f156048
  lv.treebank.npz: 0c816c31cd1bc08c028f8ffd94df4fd762600408cd525e0d231d6f873d673563
  mix.npz: 3741146426bc10ef91a87cb08a10f3d822e3ca91ad618e479777cfdce2b5f1a6
  nl_lassysmall.classes.npz: 5c14b5b619c9e83707a2d940011a00fb9faff3a800e38c52c8181ceaffc6ff50
  nl_lassysmall.confidence.json: 6a06c2e1c716307ed496c80e71752a34936aa641762c55e33f222a5649a19340
  nl_lassysmall.current.classes.npz: 76ff2fc154115555c5d2e1a31e570ee53d18a31dcbfb68dd25ab88d0aef4f483
  nl_lassysmall.current.confidence.json: f8d5129edb8e36b64b88866734d0899d8ef5456622e7135420040d3fd82c6d85
  nl_lassysmall.current.labels.json.xz: 1b8b8d3a468e9ced7cd4e943d7e4352df697980c53178f5b88d149434f925bee
  nl_lassysmall.current.tags.json.xz: 0ce5b17597323a474870bd711907bae8443204b7f0c79c65c19ada5083e1ae96
  nl_lassysmall.current.treebank.npz: d75ee8644c36426e5b7badedf5f8c3dc1cd92de13c0f8d046f7616d01a82eb1c
  nl_lassysmall.labels.json.xz: 635db9b50f547a0dd05198efdf46cf4daa0b1a699b58a7e9e00c57a93a0a3d47
  nl_lassysmall.tags.json.xz: a5b9a6a9c48310639379155a963f5458952908960ae3173f119954738fbfa064
  nl_lassysmall.treebank.npz: 5082b8dc6f6549d75060700e604851ca9dbfd786f95564826a3c9039923dbbb5
  no_bokmaal.classes.npz: 5095f0b91dd8511f03168582d2ee0039c8db8225fa27b86e6ca9104ca53c9d19
  no_bokmaal.confidence.json: c3b0decce158b69d4b686807ad0d2639b59852dac4ab9484ca816c65a929e2f5
  no_bokmaal.labels.json.xz: 2dbe2724b02b8e02150cbc9a46bd89e8737e1b53809976e78c15f32e68e81add
  no_bokmaal.tags.json.xz: e47189cfef1d405ce664a2a81ddbe2534c81948a3ffd95d099753a1c10bc892a
  no_bokmaal.treebank.npz: b15e4be581fee7a163556a62e6c27ac99e2810ee949870d0a28179cf1195b073
  no_nynorsk.classes.npz: b3c04695512a6381e1f43db1c8ba79189e6b8a678a09f7baf58503bc9ab6da9a
  no_nynorsk.confidence.json: 788434addc6bbf19584295d0a4accd3464991cf632bde8f88f4e49f67c89145c
  no_nynorsk.labels.json.xz: 11fb8633d90389c4c6719fade60cc364dc20374b3ed043cff347353fe4adddcb
  no_nynorsk.tags.json.xz: cb3f874aff2a3a939cdc94255fb81b6cdf6d1761046b0a700e873c16b4337242
  no_nynorsk.treebank.npz: 7cc7fbb1f7270a6d21aca78b5598b0aea4cb9bb2409821a63eb6df7342fdb441
  oc_ttb.current.classes.npz: 9cb6bb6424df953b8fdb70e09ef13324e6ceade64ab0419e01f276ccf02e5885
  oc_ttb.current.confidence.json: 0e87ca420a3231e06701690de2761ae5cb665091198d54191fded0684e2d6fff
  oc_ttb.current.labels.json.xz: bb40f97d3d18504bcfa69ff37ceaca899ab98ac9d6cfc17318260ee709e3772f
  oc_ttb.current.tags.json.xz: 15e595a908c6f1bf34309c573c4e2f29541ae4ed9878b303210f5f2cb4f993e6
  oc_ttb.current.treebank.npz: e947a28ac20e7a72fb21ea4a3deee610b6dcbe09107c501a25529163ae15f73f
  perceptrons.npz: dea01661584a74554f86f48c70ea45bc581060e1e057bbea6e482a9b72b01c63
  pl_pdb.current.classes.npz: b01db031c4aea6e7ff0bf068a41280207465759ccd79126221bdcb51d07774c1
  pl_pdb.current.confidence.json: 30f77ef0af251e0e6d292273c837527656607c3401e3a643af8c0a8cdf76e906
  pl_pdb.current.labels.json.xz: 05c96f5c0e1c8e804ca1823e8abdb16dc6b5f833eff1f748f9b683b78bf4ab71
  pl_pdb.current.tags.json.xz: 79eac6e8066fb120f7f69a4c5a70b31dcadee0ee4f53eb85c60e06bb8c201880
  pl_pdb.current.treebank.npz: 917d94312e780b199c724120ff0cb2f28762a8ba1b04ef09aa53a14270132446
  pt_br.classes.npz: bd73f294f3d9dfbecbdf16d66d7f0a97c686dc8d4928c0dc8487c548726ba3da
  pt_br.confidence.json: f44290e93c01cc3a55172932770fbf8cd32aa33b23b90b14c6a78b83d485b966
  pt_br.labels.json.xz: 9b457a55018ae7ed5b4883660fd6393b97a83b08d63a1bf684cdec18cd950b5d
  pt_br.tags.json.xz: 624caa8fd6ebcd386464645f8ed28283e982a606d6140ceeb2fb31e8a598c9c5
  pt_br.treebank.npz: 7ffc4eef82a8c4086d0ba6309e93910fb7c675dcddcdadd11d522abb976ccf58
  qpm_philotis.current.classes.npz: 6b0d12b5832d3021188d136c66f3a81bb8d911bc92a3da172b7fa3fdf1bd7599
  qpm_philotis.current.confidence.json: 7394e1763813416124bc96e478686720731e9c0ea63d2f5af4e9a70f7eb6a084
  qpm_philotis.current.labels.json.xz: c249444d9742c42317c040f1e911c4f3713e7ba66d1e9037a23c8652d96ea800
  qpm_philotis.current.tags.json.xz: 483dd6d167a0575edd7974ecd71785ac90f8b4d3c2bd50d0e352690c4309d65e
  qpm_philotis.current.treebank.npz: 35317e238eee9d80c6194e5162b8de2b88fc8774c1313332447d42174bb58814
  ru.classes.npz: 527d29810f5a8fe9000614cc3ad274e4a4caa32b22793815373d0987ae165453
  ru.confidence.json: a46256ec492c28fde3b60bcbec11f4d2c1a0ed78a8abd446f412c9b080345c31
  ru.labels.json.xz: 0c809a4bfa78f9e69840510fccea5ffba1f7a7cacd77d73ca9889853a108701b
  ru.tags.json.xz: 193fd07e1a8431851b0b767e822ca3b9968dec16eb2e60d7dc88f893f3f70d56
  ru.treebank.npz: db38c816b2b1f692b0760d7048cddec8660df4b81a2b587671ba77157fad644c
  seen.bin: 0bc0a13a76acfbd2e3a908c621d60e028a1a7d6651c3ec31430ae761f35f9420
  sl.classes.npz: 8450db47733d123576713d36bb5a8c07abe4f97d0f6e22e0ba2d0a7163427433
  sl.confidence.json: 0bbff5a314611206c9a601a3b042cf0b290a54d8eca9a64816f28e3de79b1de3
  sl.labels.json.xz: 46475c06aff96e42ec3d532eb57ff8c0efed11ece863fc1fe688dcb882d0a465
  sl.tags.json.xz: 5c456f232c708bfa7cf7ec8e619e0d6a4cfbac47d98e9af3d29fbd2a4cc0555e
  sl.treebank.npz: 69143f0c16fee7e0d3cb377f9cf1ef9a37b0cf38c5979eaef3b7c675d4e68e4d
  sl_sst.classes.npz: 42000abab03984d11c79be70248c315e4787e993e505ca7afa242a4a3a15fb71
  sl_sst.confidence.json: d1d516b0aad5eaf35d21e044ab9d8447ca33ce1f934242a6126c8ab8d82917e4
  sl_sst.labels.json.xz: 1621645aa06b585affb738652f240db29a64dad467fd5e35e7b741686b702dd4
  sl_sst.tags.json.xz: 93649c3d1e63cf2dc7b685a30c4b94cefc2b523d74afa7a601fadfdc4db9c387
  sl_sst.treebank.npz: 639b82a9885ac59f3144d68ce010d0914eb2af520967f397b280a04e041cd991
  sv_lines.classes.npz: 167a615b7349bcc6dfdee74909381149b6465fa1cabd0f50fe0e803b10696fd7
  sv_lines.confidence.json: 15f8e2ff59f3ee2213db581bcda9b49d62ccd3c83bd47b8621117f76fa3d0db8
  sv_lines.current.classes.npz: 014f6543b466940ec20918f31ea638034e6965bbda92c1cd54f40f9c62e905d5
  sv_lines.current.confidence.json: 244ce13fd52cde70ade7d138452760dc7da8173d2371ce06d9ce1c5826c4d77b
  sv_lines.current.labels.json.xz: 56e861136d40cdbc634e11781dbfa9149f4509d8283027fa9c3ad763d4dc96a5
  sv_lines.current.tags.json.xz: dd91943d3e0b39c3b9c2b47721e7d55a21c63a4b692157e61fe917bdee64bc37
  sv_lines.current.treebank.npz: a175cfa8140d53ea241d5737e59e2bd10112e21653096619328de807ce2efa17
  sv_lines.labels.json.xz: 9d998539066a156cc0da53b892942e454d4c8be2f0de7ab7feff31a5584b2c9b
  sv_lines.tags.json.xz: e90677a97f4775e689e0962245694cff4dc6f72296fd9857ad7356905aa9ab5b
  sv_lines.treebank.npz: 62383e5370a64708a15171327b945d92d04dffdd2c40f2d56e1920eac33d0c37
  ta_ttb.current.classes.npz: 65d53eb4276fc0315961441d76788f7108ef857a4dd9a55eae2c6e786d4b246c
  ta_ttb.current.confidence.json: fe6e2a249af411466083325e2d6eb6b144d5d64d49de3aa62795d060d18834f7
  ta_ttb.current.labels.json.xz: 00644ca6b4a83e55737385150185fc47ad3d7ca8b89939171ba060e87b6cce94
  ta_ttb.current.tags.json.xz: 5ab28a41d040fc16c31226e656b3faa3ad8aaa3b632bcaed062b620b01808b1a
  ta_ttb.current.treebank.npz: 2d4e69faccd804fe401281b2e4328c583c656d2bb4be8a6619321bd7319beda1
  tagger.npz: 8c296ef5750fb51876ce1da2ebb09855441364c588ece20c3f64c941d3165503
  tr.classes.npz: 0b84d9d28d896717f926e81928181e65abd340e86b6698830934a57df6527bd1
  tr.confidence.json: 425fffb25487a5be714d960394cf9141d8737ffbbadd883f5cba74a7bdf96d23
  tr.labels.json.xz: 1947448d9e286e87c60dd7fd62ec8d8291f1d2d3777224a860dc440f2df2e606
  tr.tags.json.xz: e1b87ae86d3665463957d75b2939cd835219a9adfdc70a0c657e5bbf5525b08a
  tr.treebank.npz: 67d0e9bb594157c48cb9db9f37e84a061bd9ac9f1b169c45311203dbd3d5ccdf
  tr_imst.current.classes.npz: 19109bf8509f193fb96a88c732554ffc5edcf785e6cefdccb8b88c7af2fa045a
  tr_imst.current.confidence.json: 5befd4ebe5445f9f0ea4f1b8b42f72b45075b03cf888ccdea9c0d47853c32241
  tr_imst.current.labels.json.xz: 0ed6fbd1dfbf1e0cc00462d812853d748323ff5da4fd81ef098a4c2787a0115d
  tr_imst.current.tags.json.xz: a07d0d486ce9edb5c068f64e8a5053cf64c0d8a69826bad85ede5cf611ffd640
  tr_imst.current.treebank.npz: b1aa09d4dd669d300843123d352779815e80bbb651d3a86550bcc50fcf3f2bb5
  uk.classes.npz: be0460df16aa0e9d64dfa898ac5bc1fefb4ffe9666a8b5b57c19a035a62f57fa
  uk.confidence.json: 26293e709c7a46aff372fd749ec44b109e0fa9b9cf048e8c3a71bffa09425d87
  uk.labels.json.xz: 16a06539ccfd3aacd383ed02db0648f3ab968cade3659b46b4f17c4bf35ad350
  uk.tags.json.xz: 14ae2fb4bb996585f81380d26282f27086b0a0df4fcfc9e12d14d80e8de7c68b
  uk.treebank.npz: 15ac253deb53f5d2659f01a28660663c6d7efb9676bb237b69ea820ffb126dc4
  uk_iu.current.classes.npz: b1ca20b5ca2dbf0cd73ed2e937d65f553e1404592149ad66651fef693a340e05
  uk_iu.current.confidence.json: 22b0d2ea65b27ea192c5c24e3e02c5891cf678711e8123078512b28b3318ae56
  uk_iu.current.labels.json.xz: fd97e21b18e08fa86268d565a190ca2d04575ec458eb7fdecf1b8bc4c0367bd9
  uk_iu.current.tags.json.xz: 8ce897ab554180f2adb7bae9817ae69f22f5a86adc2c10ca6d8827d757e2478a
  uk_iu.current.treebank.npz: 08fa6530144513d6edd3d24e814d01eeb015743026be2ee6c1b70c217370994b
  ur.classes.npz: a9f3eda64aa045d8bc69cecbffe4c63d3f9eaff84a5f5e380742c5191510b98d
  ur.confidence.json: 1baa83f504a18e8f8282b16f77aa94355282d55cf00cb50545f007a81ae8afed
  ur.labels.json.xz: 61a89163d1562b25e6be3a5ac9862467ff7a25a9f5af7bd2c9f64dff4fac6b21
  ur.tags.json.xz: ff3cbb2e6ef47fc0e1fe5895eaeb39a6940019a6204b23017329ae1b579b1014
  ur.treebank.npz: d33df7b8bf91bb929192afc862ad43e0fbbcbd7ccbe8fd19865f392683075bc6
  ur_udtb.current.classes.npz: 0c32915e5d069494420cd795a759509e7380a900f0f489ddbcc9cf18cd9a9329
  ur_udtb.current.confidence.json: 39c003b7a56ae83bacb55101694ad1db4aa13e2de965c0ce251a29753867a2ca
  ur_udtb.current.labels.json.xz: 3834a8608b8f79f7d9cb3c0a086a8597316da232e779911cf78401e119ee5670
  ur_udtb.current.tags.json.xz: 24aea738ce422d9236161f4c937a3b62bd74b21cdd0f46806c9f18211a03ebeb
  ur_udtb.current.treebank.npz: d594e5450c17883002c06994277ae45755dc4cc24a98fcddba79b31a6957dff2
  xcl_caval.current.classes.npz: c6a3124b87b359dd26ed947a1b8fc111e5b8e123372d6bf9e80658070ed6b71b
  xcl_caval.current.confidence.json: 12f832a30c4ba52a3b2d66e6873ace3da67803db0503d44c605768cee9b4697b
  xcl_caval.current.labels.json.xz: 2c3493a2deb1d2ec472afe6dbb4d83f540b2f9466eaa0e4044dc9d466032b861
  xcl_caval.current.tags.json.xz: a122e57abf63ec3ec07169d29803c45034819f6a6891ce3379da0205138b9db6
  xcl_caval.current.treebank.npz: d7445fc7005b54b3a2c8c0d1e8233bdbccb88055f32146d31e903d96336756fd
  zh.classes.npz: 70852a47e64722428bf3615d6ef5796b77fd7ebcad71fc9ab5e50f4accd4f9fe
  zh.confidence.json: e97dce20a0d9017176e1e92cfd6dd720ea745e76e6255ce696dfdd1c44601136
  zh.labels.json.xz: d4b1a10c7d0c9e6059e8d9cb4457f70c8e2ef14c8347fc7207b9a1646c0da1d2
  zh.tags.json.xz: 608a829b42c69098b74ef0e499be97a70fb8988337f66eb700b57f121af275b2
  zh.treebank.npz: f6a3ec3256f17026d871d6acd97315bba805837c2b7e337c7c56089a19925511
