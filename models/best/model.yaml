format: 3
parser: covington
treebank: en
tagger: own
training_data:
  sentences: 266644
  words: 4543002
  licence: CC BY-NC-SA; CC BY-NC-SA 2.5; CC BY-NC-SA 3.0; CC BY-NC-SA 3.0 US; CC BY-NC-SA 4.0; GNU GPL 3.0; LGPLLR
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: pt_petrogold.current
    words: 19919
    licence: CC BY-SA 4.0
    credit: UD_Portuguese-PetroGold of UD 2.16, by de Souza, Elvis; Freitas, Cláudia; Silveira, Aline; Cavalcanti,
      Tatiana; Castro, Maria Clara; Evelyn, Wograine
    parts:
    - dev
    sha256: 1b2f5e96e82ea2a73d189edfc1f07fbd82ce59f810b527fc991042728bb91128
  - treebank: sme
    words: 15242
    licence: CC BY-SA 4.0
    credit: UD_North_Sami-Giella of UD 2.0, by Tyers, Francis; UD_North_Sami-Giella of UD 2.17, by Trosterud, Trond;
      Antonsen, Lene; Tyers, Francis
    parts:
    - sample
    - train
    sha256: 4b1a665f34763b2aa3a5cb992569fbffde5030f1bfe6f262b3823233548edece
  - treebank: sme_giella.current
    words: 15095
    licence: CC BY-SA 4.0
    credit: UD_North_Sami-Giella of UD 2.17, by Trosterud, Trond; Antonsen, Lene; Tyers, Francis
    parts:
    - train
    sha256: 4bc28cc74f92e1cb1188f9c4310561c83286dcd6d5baccad1ca76940e8112010
  - treebank: fo_farpahc.current
    words: 28812
    licence: CC BY-SA 4.0
    credit: UD_Faroese-FarPaHC of UD 2.16, by Arnardóttir, Þórunn; Hafsteinsson, Hinrik; Sigurðsson, Einar Freyr;
      Ingason, Anton Karl; Rögnvaldsson, Eiríkur; Wallenberg, Joel C.
    parts:
    - train
    - dev
    sha256: 97bf3b755c40f8903f2b0ad1d6f48f8ee6f00e9e2b81bf2675e655e4ae49878c
  - treebank: hsb
    words: 460
    licence: CC BY-SA 4.0
    credit: UD_Upper_Sorbian-UFAL of UD 2.0, by Zeman, Daniel; Nedoluzhko, Anna
    parts:
    - sample
    sha256: 9e6d1be05684bb0e21e1cf6ba7e727dd38c7672c2c16bdaae81774982029c9b1
  - treebank: bxr
    words: 153
    licence: CC BY-SA 4.0
    credit: UD_Buryat-BDT of UD 2.0, by Badmaeva, Elena; Tyers, Francis
    parts:
    - sample
    sha256: b9bb85da68d38cf886d7a6827d10b7187bf194dfe829fdb87802e7c9dc29c233
  - treebank: myv_jr.current
    words: 9248
    licence: CC BY-SA 4.0
    credit: UD_Erzya-JR of UD 2.17, by Rueter, Jack; Tyers, Francis; Klementieva, Elena; Erina, Olga; Riabov, Ivan
    parts:
    - train
    sha256: de432479c99c04e6389952b5fbb189c87f03f71f5a718b96b83a23fa8fa09623
  - treebank: gv_cadhan.current
    words: 9251
    licence: CC BY-SA 4.0
    credit: UD_Manx-Cadhan of UD 2.18, by Scannell, Kevin
    parts:
    - train
    sha256: 8d3dfb468d9f85a5440b4900389ee46b09c60f671eefaeb4929fe54dfb1adcba
  - treebank: lzh_kyoto.current
    words: 59424
    licence: PD
    credit: UD_Classical_Chinese-Kyoto of UD 2.4/2.16, by Yasuoka, Koichi; Wittern, Christian; Morioka, Tomohiko;
      Ikeda, Takumi; Yamazaki, Naoki; Nikaido, Yoshihiro; Suzuki, Shingo; Moro, Shigeki; Li, Yuan; Shirasu, Hiroyuki;
      Fujita, Kazunori
    parts:
    - train
    - dev
    sha256: d3f5de4a0dbd72e2848eca871cd28d8b2af6e067c9279f3d4ccb56255c56af99
  - treebank: sa_vedic.current
    words: 34001
    licence: CC BY-SA 4.0
    credit: UD_Sanskrit-Vedic of UD 2.13/2.18, by Scarlata, Salvatore; Ackermann, Elia; Hellwig, Oliver; Biagetti,
      Erica; Widmer, Paul; Sellmer, Sven
    parts:
    - train
    - dev
    sha256: 4714b038b634c4fc4ff0f37d2062ca55a21cede71bf0cf0d8b51320f8d7b6e24
  - treebank: pcm_nsc.current
    words: 122038
    licence: CC BY-SA 4.0
    credit: UD_Naija-NSC of UD 2.17, by Caron, Bernard; Strickland, Emmett; Courtin, Marine; Gerdes, Kim; Guillaume,
      Bruno; Kahane, Sylvain; Ajede, Chika Kennedy; Onwuegbuzia, Emeka; Tella, Samson
    parts:
    - train
    - dev
    sha256: 92a93bc073525247695a162231bf51437432abf1e3eb3ce1ba71d4573c0bc091
  - treebank: ht_adolphe.current
    words: 58586
    licence: CC BY-SA 4.0
    credit: UD_Haitian_Creole-Adolphe of UD 2.18, by Adolphe, Jephtey
    parts:
    - train
    - dev
    sha256: a06ccf707f947c5e0012a622237c5f37b7d47d968af1fc02456de9195f1e2f86
  - treebank: qaf_arabizi.current
    words: 15839
    licence: CC BY-SA 4.0
    credit: UD_Maghrebi_Arabic_French-Arabizi of UD 2.18, by Riabi, Arij; Essaidi, Farah; Fethi, Amal; Mahamdi,
      Menel; Seddah, Djamé
    parts:
    - train
    - dev
    sha256: 67b79618cf1c936a8f9baeec9300c91a27ecb9a1c24fb6c6e832e30ac2f02fbc
  - treebank: gl
    words: 26787
    licence: CC BY-NC-SA 3.0
    credit: UD_Galician-CTG of UD 2.0, by Gómez Guinovart, Xavier
    parts:
    - dev
    sha256: 2239ac2eb96bfe68701f9c3254d52cfab2e964bb84c68a498e48f31e98ed4548
  - treebank: cu
    words: 43901
    licence: CC BY-NC-SA 3.0
    credit: UD_Old_Church_Slavonic-PROIEL of UD 2.0, by Haug, Dag
    parts:
    - train
    - dev
    sha256: d1dae93a99adb11a3a2ae8df0887c38a445a35c05e1cbb5f2894cc8e70167cec
  - treebank: got
    words: 42064
    licence: CC BY-NC-SA 3.0
    credit: UD_Gothic-PROIEL of UD 2.0, by Haug, Dag
    parts:
    - train
    - dev
    sha256: 60cbf99805f4d78edd12ee1de17c7defe98c8e28bf7a1cc7bfc31ca8e3cd6a17
  - treebank: grc
    words: 19893
    licence: CC BY-NC-SA 2.5
    credit: UD_Ancient_Greek-Perseus of UD 2.0, by Celano, Giuseppe G. A.; Zeman, Daniel
    parts:
    - dev
    sha256: 734df103aeeb13ae686c4f9586cba33dae69018d6afa7c3047596c442793e479
dev_scores: {}
footprint:
  psegmor: 208666624
  raw: 238026752
provenance:
  built_by: scripts/build-models --device torch-cpu best
treebanks:
  en:
    treebank: en
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 12109
      words: 203755
      licence: CC BY-SA 4.0
      credit: UD_English-EWT of UD 2.0, by Silveira, Natalia; Dozat, Timothy; Manning, Christopher; Schuster, Sebastian;
        Bauer, John; Connor, Miriam; de Marneffe, Marie-Catherine; Bowman, Sam; Zhu, Hanzhi; Galbraith, Daniel
      parts:
      - train
      sha256: 32cc36d088f21a91e8cb622a8503d151d95ae7f2b78db6a00669a772d4a66416
    dev_scores:
      LAS: 88.07
      UAS: 90.88
      UPOS: 95.8
      words: 25148
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 83.62
    footprint: {}
    provenance:
      segmenter_of: en
      network_words: 90020
  en_ewt.current:
    treebank: en_ewt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 12105
      words: 203724
      licence: CC BY-SA 4.0
      credit: UD_English-EWT of UD 2.16, by Silveira, Natalia; Dozat, Timothy; Manning, Christopher; Schuster, Sebastian;
        Chi, Ethan; Bauer, John; Connor, Miriam; de Marneffe, Marie-Catherine; Schneider, Nathan; Bowman, Sam; Zhu,
        Hanzhi; Galbraith, Daniel; Bauer, John
      parts:
      - train
      sha256: e3b8dde00562aa918fc25f87883e05dba4858e1bf5631b2e52ab9d4e8959b49e
    dev_scores:
      LAS: 89.05
      UAS: 91.8
      UPOS: 95.85
      words: 25054
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 85.17
    footprint: {}
    provenance:
      segmenter_of: en_ewt.current
      network_words: 50018
  pt:
    treebank: pt
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 8227
      words: 203759
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-Bosque of UD 2.0, by Freitas, Cláudia; Bick, Eckhard; Chalub, Fabricio; Rademaker, Alexandre;
        Real, Livy; de Paiva, Valeria; Zeman, Daniel; Popel, Martin; Mareček, David; Silveira, Natalia; Martins,
        André
      parts:
      - train
      sha256: 4a84606838af8d1acd43d9e6f2fc10ad775aabe43c41598d6be786264a3efd35
    dev_scores:
      LAS: 89.88
      UAS: 92.39
      UPOS: 97.63
      words: 10851
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 88.7
    footprint: {}
    provenance:
      segmenter_of: pt
      network_words: 60007
  pt_bosque.current:
    treebank: pt_bosque
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 7457
      words: 184252
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-Bosque of UD 2.16, by Rademaker, Alexandre; Freitas, Cláudia; de Souza, Elvis; Silveira,
        Aline; Cavalcanti, Tatiana; Evelyn, Wograine; Rocha, Luisa; Soares-Bastos, Isabela; Bick, Eckhard; Chalub,
        Fabricio; Paulino-Passos, Guilherme; Real, Livy; de Paiva, Valeria; Zeman, Daniel; Popel, Martin; Mareček,
        David; Silveira, Natalia; Martins, André
      parts:
      - train
      - dev
      sha256: a8fb48f78ca6331acd6859f3abc6eb2f9f8aa6c1e854cd0be6067550a6410f01
    dev_scores:
      LAS: 88.03
      UAS: 90.8
      UPOS: 97.19
      words: 3023
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 85.71
    footprint: {}
    provenance:
      segmenter_of: pt_bosque.current
      network_words: 20012
  pt_gsd.current:
    treebank: pt_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 10703
      words: 284119
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-GSD of UD 2.16, by Rademaker, Alexandre; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel;
        Chalub, Fabricio; Ramisch, Carlos; Belieni, Juan; Wille, Vanessa Berwanger; Pintucci, Rodrigo
      parts:
      - train
      - dev
      sha256: 548b67cba8070e9a4d9d2555e567b1a47d210e0d6775c79e0fba9fbed0b015ae
    dev_scores:
      LAS: 92.92
      UAS: 95.51
      UPOS: 97.97
      words: 3009
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 91.33
    footprint: {}
    provenance:
      segmenter_of: pt_gsd.current
      network_words: 20002
  pt_porttinari.current:
    treebank: pt_porttinari
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 760
      words: 14833
      licence: CC BY 4.0
      credit: UD_Portuguese-Porttinari of UD 2.18, by Duran, Magali Sanches; Lopes, Lucelene; Nunes, Maria das Graças
        Volpe; Pardo, Thiago Alexandre Salgueiro
      parts:
      - dev
      sha256: d6f695dc7ceeac9fff80682556ade9e56fa95f5c60f27b30e6f2d1342604c365
    dev_scores:
      LAS: 93.42
      UAS: 95.23
      UPOS: 97.83
      words: 1656
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 88.65
    footprint: {}
    provenance:
      segmenter_of: pt_porttinari.current
      network_words: 14019
  de_gsd.current:
    treebank: de_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 721
      words: 11093
      licence: CC BY-SA 4.0
      credit: UD_German-GSD of UD 2.16, by Petrov, Slav; Seeker, Wolfgang; McDonald, Ryan; Nivre, Joakim; Zeman,
        Daniel; Boyd, Adriane; Blaschke, Verena
      parts:
      - dev
      sha256: 95c38174449fb0ad643a83d79b0439e214771a2e010bb3029acf9bab00b812bb
    dev_scores:
      LAS: 85.71
      UAS: 87.65
      UPOS: 96.21
      words: 1239
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 74.33
    footprint: {}
    provenance:
      segmenter_of: de_gsd.current
      network_words: 11093
  da:
    treebank: da
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 500
      words: 9286
      licence: CC BY-SA 4.0
      credit: UD_Danish-DDT of UD 2.0, by Johannsen, Anders; Martínez Alonso, Héctor; Plank, Barbara
      parts:
      - dev
      sha256: cd6ecbbbfe79192e2652d9e760d3b4786a4ffdd3a24d1af2e9a7447da8fdd51e
    dev_scores:
      LAS: 80.21
      UAS: 83.96
      UPOS: 95.29
      words: 1041
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 66.76
    footprint: {}
    provenance:
      segmenter_of: da
      network_words: 9286
  nl:
    treebank: nl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 647
      words: 10285
      licence: CC BY-SA 4.0
      credit: UD_Dutch-Alpino of UD 2.0, by Zeman, Daniel; Žabokrtský, Zdeněk
      parts:
      - dev
      sha256: f959366ee1b4c63c6e660196c9b6f625ff2d1af93c995fafd90c1f6e6d646397
    dev_scores:
      LAS: 81.16
      UAS: 86.45
      UPOS: 93.35
      words: 1173
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 69.91
    footprint: {}
    provenance:
      segmenter_of: nl
      network_words: 10285
  nl_lassysmall:
    treebank: nl_lassysmall
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 686
      words: 9437
      licence: CC BY-SA 4.0
      credit: UD_Dutch-LassySmall of UD 2.0, by Bouma, Gosse; van Noord, Gertjan
      parts:
      - dev
      sha256: b25b877d437ae46ae800569b9dbc3c5c12515e8b647e79919f482a887f01f4d5
    dev_scores:
      LAS: 83.85
      UAS: 88.08
      UPOS: 95.59
      words: 1065
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 78.78
    footprint: {}
    provenance:
      segmenter_of: nl_lassysmall
      network_words: 9437
  sv:
    treebank: sv
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 465
      words: 8796
      licence: CC BY-SA 4.0
      credit: UD_Swedish-Talbanken of UD 2.0, by Nivre, Joakim; Smith, Aaron
      parts:
      - dev
      sha256: 92753a522b96b47444f8f50577eb20a8d027d4efaf4a8aaa740bf833dc927f7d
    dev_scores:
      LAS: 86.31
      UAS: 89.71
      UPOS: 97.7
      words: 1001
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 68.33
    footprint: {}
    provenance:
      segmenter_of: sv
      network_words: 8796
  af_afribooms.current:
    treebank: af_afribooms
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1384
      words: 36192
      licence: CC BY-SA 4.0
      credit: UD_Afrikaans-AfriBooms of UD 2.18, by Dirix, Peter; Augustinus, Liesbeth; van Niekerk, Daniel
      parts:
      - train
      - dev
      sha256: 189bce22230de8657041d918882c26406b3017e94f714919a8c1ccb3f844ed55
    dev_scores:
      LAS: 82.15
      UAS: 87.38
      UPOS: 96.57
      words: 3003
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 78.12
    footprint: {}
    provenance:
      segmenter_of: af_afribooms.current
      network_words: 14041
  da_ddt.current:
    treebank: da_ddt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 500
      words: 9286
      licence: CC BY-SA 4.0
      credit: UD_Danish-DDT of UD 2.17, by Johannsen, Anders; Martínez Alonso, Héctor; Plank, Barbara
      parts:
      - dev
      sha256: 632c0212f3094703c143e651d974d62f91049e5181389a79770414a8763048ee
    dev_scores:
      LAS: 82.23
      UAS: 85.98
      UPOS: 95.29
      words: 1041
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 69.55
    footprint: {}
    provenance:
      segmenter_of: da_ddt.current
      network_words: 9286
  is_gc.current:
    treebank: is_gc
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 446
      words: 9577
      licence: CC BY-SA 4.0
      credit: UD_Icelandic-GC of UD 2.16, by Þorsteinsson, Vilhjálmur; Óladóttir, Hulda; Arnardóttir, Þórunn; Þórðarson,
        Sveinbjörn; Símonarson, Haukur Barri; Ásgeirsdóttir, Katla
      parts:
      - dev
      sha256: 882b6e93dc8521fb98d267702e42beed40772c056ae23ced6492fe41aaaea51f
    dev_scores:
      LAS: 71.98
      UAS: 78.42
      UPOS: 90.78
      words: 1117
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 58.91
    footprint: {}
    provenance:
      segmenter_of: is_gc.current
      network_words: 9577
  nds_lsdc.current:
    treebank: nds_lsdc
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 449
      words: 10485
      licence: CC BY-SA 4.0
      credit: UD_Low_Saxon-LSDC of UD 2.17, by Siewert, Janine
      parts:
      - train
      sha256: 87383b26ddf08fb5defad6392f3a5e0887421c1bdda73007bbc4cfdfef4f4d47
    dev_scores:
      LAS: 62.39
      UAS: 71.65
      UPOS: 87.18
      words: 1178
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 61.29
    footprint: {}
    provenance:
      segmenter_of: nds_lsdc.current
      network_words: 10485
  nl_alpino.current:
    treebank: nl_alpino
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 645
      words: 10352
      licence: CC BY-SA 4.0
      credit: UD_Dutch-Alpino of UD 2.16, by Zeman, Daniel; Žabokrtský, Zdeněk; Bouma, Gosse; van Noord, Gertjan
      parts:
      - dev
      sha256: df0ade622b89577f5d2f52a1334a992d6a7cd602b914b37b950d29407a59cf35
    dev_scores:
      LAS: 90.75
      UAS: 93.17
      UPOS: 97.93
      words: 1157
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 78.39
    footprint: {}
    provenance:
      segmenter_of: nl_alpino.current
      network_words: 10352
  nl_lassysmall.current:
    treebank: nl_lassysmall
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1314
      words: 24121
      licence: CC BY-SA 4.0
      credit: UD_Dutch-LassySmall of UD 2.16, by Bouma, Gosse; van Noord, Gertjan
      parts:
      - dev
      sha256: a67b966d386a19af04a454f42f9296d8fde89c70e56e6fb0fb59c57dc3c6bdea
    dev_scores:
      LAS: 88.06
      UAS: 91.26
      UPOS: 95.91
      words: 2713
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 75.41
    footprint: {}
    provenance:
      segmenter_of: nl_lassysmall.current
      network_words: 14043
  no_bokmaal.current:
    treebank: no_bokmaal
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2200
      words: 33322
      licence: CC BY-SA 4.0
      credit: UD_Norwegian-Bokmaal of UD 2.16, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter; Tollersrud,
        Thea; Dale, Ingerid Løyning; Solberg, Per Erik; Kåsen, Andre
      parts:
      - dev
      sha256: 212798f2bd9f79fa38a1c666b3ae14657500b5c0e2b80cde8c50602fce73e8af
    dev_scores:
      LAS: 94.14
      UAS: 95.87
      UPOS: 97.74
      words: 3005
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 83.76
    footprint: {}
    provenance:
      segmenter_of: no_bokmaal.current
      network_words: 14018
  no_nynorsk.current:
    treebank: no_nynorsk
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1701
      words: 28174
      licence: CC BY-SA 4.0
      credit: UD_Norwegian-Nynorsk of UD 2.17, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter; Tollersrud,
        Thea; Dale, Ingerid Løyning; Solberg, Per Erik; Kåsen, Andre
      parts:
      - dev
      sha256: 7b13a2e4de797acbd95ab606d426529a47314d5f59e8141e0e0c175ecab1dc54
    dev_scores:
      LAS: 88.21
      UAS: 91.46
      UPOS: 96.82
      words: 3020
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 79.7
    footprint: {}
    provenance:
      segmenter_of: no_nynorsk.current
      network_words: 14021
  sv_talbanken.current:
    treebank: sv_talbanken
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 465
      words: 8796
      licence: CC BY-SA 4.0
      credit: UD_Swedish-Talbanken of UD 2.17, by Nivre, Joakim; Smith, Aaron; Norrman, Victor
      parts:
      - dev
      sha256: 560e367e06fe41a918941e0ca46a93ce600c524ab56ffebfcbbf6a21e3eabd78
    dev_scores:
      LAS: 86.71
      UAS: 90.11
      UPOS: 97.1
      words: 1001
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 74.03
    footprint: {}
    provenance:
      segmenter_of: sv_talbanken.current
      network_words: 8796
  yi_yitb.current:
    treebank: yi_yitb
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 1819
      words: 16023
      licence: CC BY-SA 4.0
      credit: UD_Yiddish-YiTB of UD 2.17, by Andrews, Kirk
      parts:
      - train
      - dev
      sha256: 133bbffd3755163cdc4eeb94a3cbb5aed5c7aec539641d47444fff457d296b31
    dev_scores:
      LAS: 83.57
      UAS: 88.15
      UPOS: 93.4
      words: 1789
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 75.46
    footprint: {}
    provenance:
      segmenter_of: yi_yitb.current
      network_words: 14007
  es_gsd.current:
    treebank: es_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1289
      words: 34112
      licence: CC BY-SA 4.0
      credit: UD_Spanish-GSD of UD 2.16, by Ballesteros, Miguel; Martínez Alonso, Héctor; McDonald, Ryan; Pascual,
        Elena; Silveira, Natalia; Zeman, Daniel; Nivre, Joakim
      parts:
      - dev
      sha256: 398df08523074874c54edc6d5af009a50cf0c7e2416fab1a34326989632dcfc6
    dev_scores:
      LAS: 89.96
      UAS: 92.79
      UPOS: 96.61
      words: 3008
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 80.19
    footprint: {}
    provenance:
      segmenter_of: es_gsd.current
      network_words: 14006
  ro:
    treebank: ro
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 687
      words: 15366
      licence: CC BY-SA 4.0
      credit: UD_Romanian-RRT of UD 2.0, by Mititelu, Verginica; Irimia, Elena; Perez, Cenel-Augusto; Ion, Radu;
        Simionescu, Radu; Mărănduc, Cătălina; Popel, Martin
      parts:
      - dev
      sha256: f664be1dd29869a638fb58d9b26a258a575a7448bd1da3dcfae3eb41bb61f90c
    dev_scores:
      LAS: 85.71
      UAS: 91.63
      UPOS: 96.66
      words: 1708
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 73.65
    footprint: {}
    provenance:
      segmenter_of: ro
      network_words: 15366
  fr_gsd.current:
    treebank: fr_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1357
      words: 32662
      licence: CC BY-SA 4.0
      credit: UD_French-GSD of UD 2.16, by de Marneffe, Marie-Catherine; Guillaume, Bruno; McDonald, Ryan; Suhr,
        Alane; Nivre, Joakim; Grioni, Matias; Dickerson, Carly; Perrier, Guy
      parts:
      - dev
      sha256: f41693699ad9be96636401b309115290a41d2e21fb6daac7581dd517479f4cdb
    dev_scores:
      LAS: 90.13
      UAS: 92.72
      UPOS: 97.41
      words: 3008
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 79.12
    footprint: {}
    provenance:
      segmenter_of: fr_gsd.current
      network_words: 14012
  fr_parisstories.current:
    treebank: fr_parisstories
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1803
      words: 29395
      licence: CC BY-SA 4.0
      credit: UD_French-ParisStories of UD 2.17, by Gerdes, Kim; Kahane, Sylvain; Mahamdi, Menel
      parts:
      - train
      - dev
      sha256: 8ab0bebc03c823da4418f3b89fbc673cf2545ff9c4408525d40d16f225df0064
    dev_scores:
      LAS: 82.58
      UAS: 86.06
      UPOS: 98.61
      words: 3020
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 78.81
    footprint: {}
    provenance:
      segmenter_of: fr_parisstories.current
      network_words: 14000
  fr_rhapsodie.current:
    treebank: fr_rhapsodie
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1895
      words: 28238
      licence: CC BY-SA 4.0
      credit: UD_French-Rhapsodie of UD 2.17, by Gerdes, Kim; Kahane, Sylvain; Nakhlé, Mariam; Yan, Chunxiao; Etienne,
        Aline; Courtin, Marine
      parts:
      - train
      - dev
      sha256: ece7e96d5533749936a4e76d8b4a42a23b6064a446ea92c41c57b05103408455
    dev_scores:
      LAS: 80.91
      UAS: 84.07
      UPOS: 98.0
      words: 3007
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 75.86
    footprint: {}
    provenance:
      segmenter_of: fr_rhapsodie.current
      network_words: 14007
  it_markit.current:
    treebank: it_markit
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 847
      words: 27259
      licence: CC BY 4.0
      credit: UD_Italian-MarkIT of UD 2.17, by Paccosi, Teresa; Palmero Aprosio, Alessio; Tonelli, Sara
      parts:
      - train
      - dev
      sha256: 6c742bc8baf5439b7d917db1865505941cc97174a22629ae9abe52d8a8699a8c
    dev_scores:
      LAS: 86.75
      UAS: 90.31
      UPOS: 97.26
      words: 3033
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 77.71
    footprint: {}
    provenance:
      segmenter_of: it_markit.current
      network_words: 14007
  it_old.current:
    treebank: it_old
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 892
      words: 30354
      licence: CC BY-SA 4.0
      credit: UD_Italian-Old of UD 2.13/2.16, by Corbetta, Claudia; Passarotti, Marco; Cecchini, Flavio Massimiliano;
        Moretti, Giovanni
      parts:
      - train
      - dev
      sha256: 6bb55dbaf76ff37ab55ed94d8c06eac8b2b6d2d713f87584f9e46cac22c7ed12
    dev_scores:
      LAS: 75.75
      UAS: 82.64
      UPOS: 91.95
      words: 3019
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 69.49
    footprint: {}
    provenance:
      segmenter_of: it_old.current
      network_words: 14010
  it_parlamint.current:
    treebank: it_parlamint
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 289
      words: 8942
      licence: CC BY-SA 4.0
      credit: UD_Italian-ParlaMint of UD 2.17, by Alzetta, Chiara; Sartor, Marta; Montemagni, Simonetta; Venturi,
        Giulia
      parts:
      - train
      sha256: f4e96452fc7de1dc9836eea18302549578b3e1c8061dc544af58655e203c2ecd
    dev_scores:
      LAS: 89.58
      UAS: 91.67
      UPOS: 98.77
      words: 1056
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 78.12
    footprint: {}
    provenance:
      segmenter_of: it_parlamint.current
      network_words: 8942
  it_twittiro.current:
    treebank: it_twittiro
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1152
      words: 23950
      licence: CC BY-SA 4.0
      credit: UD_Italian-TWITTIRO of UD 2.17, by Cignarella, Alessandra T.; Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - train
      - dev
      sha256: b6ca4b5a62ba229674db4362db83d58b99d0f561281a7187c0504363bafcf49c
    dev_scores:
      LAS: 82.48
      UAS: 88.11
      UPOS: 95.35
      words: 2666
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 74.72
    footprint: {}
    provenance:
      segmenter_of: it_twittiro.current
      network_words: 14020
  la_circse.current:
    treebank: la_circse
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 751
      words: 12388
      licence: CC BY-SA 4.0
      credit: UD_Latin-CIRCSE of UD 2.17, by Iurescia, Federica; Gamba, Federica; Cecchini, Flavio Massimiliano;
        Mambrini, Francesco; Moretti, Giovanni; Passarotti, Marco; Ruffolo, Paolo
      parts:
      - train
      - dev
      sha256: 7293c76f1002f2e8bd579e04bcbf0acbde382fcd80eaa8d55588f7b3b2b39f65
    dev_scores:
      LAS: 48.08
      UAS: 58.22
      UPOS: 86.82
      words: 1381
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 40.62
    footprint: {}
    provenance:
      segmenter_of: la_circse.current
      network_words: 12388
  la_llct.current:
    treebank: la_llct
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 698
      words: 21231
      licence: CC BY-SA 4.0
      credit: UD_Latin-LLCT of UD 2.17, by Korkiakangas, Timo; Cecchini, Flavio Massimiliano; Passarotti, Marco
      parts:
      - dev
      sha256: 53a5fcb67f2ac975a7e1c2f38e91aa59d731d443e91e8f6491ba62be42fd7cc8
    dev_scores:
      LAS: 87.62
      UAS: 90.51
      UPOS: 98.1
      words: 2423
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 84.44
    footprint: {}
    provenance:
      segmenter_of: la_llct.current
      network_words: 14007
  ro_nonstandard.current:
    treebank: ro_nonstandard
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1124
      words: 19280
      licence: CC BY-SA 4.0
      credit: UD_Romanian-Nonstandard of UD 2.1/2.18, by Mărănduc, Cătălina; Perez, Cenel-Augusto; Bobicev, Victoria;
        Mititelu, Cătălin; Hociung, Florinel; Roșca, Valentin; Untilov, Roman; Rebeja, Petru
      parts:
      - train
      - dev
      sha256: 88ef05a5706a77c2fdf0f39ddfaca5ef5e55a84b522dbe6509da315485bd5299
    dev_scores:
      LAS: 77.81
      UAS: 83.33
      UPOS: 94.06
      words: 2172
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 62.48
    footprint: {}
    provenance:
      segmenter_of: ro_nonstandard.current
      network_words: 14009
  ro_rrt.current:
    treebank: ro_rrt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 687
      words: 15365
      licence: CC BY-SA 4.0
      credit: UD_Romanian-RRT of UD 2.16, by Barbu Mititelu, Verginica; Irimia, Elena; Perez, Cenel-Augusto; Ion,
        Radu; Simionescu, Radu; Popel, Martin
      parts:
      - dev
      sha256: fa8207e5b278b07845c5acb2f130bd5ce3697391a303d6c47918c4fdde5be800
    dev_scores:
      LAS: 88.35
      UAS: 91.86
      UPOS: 97.66
      words: 1708
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 75.94
    footprint: {}
    provenance:
      segmenter_of: ro_rrt.current
      network_words: 14019
  ro_simonero.current:
    treebank: ro_simonero
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 394
      words: 13147
      licence: CC BY-SA 4.0
      credit: UD_Romanian-SiMoNERo of UD 2.16, by Mitrofan, Maria; Barbu Mititelu, Verginica
      parts:
      - dev
      sha256: 4bc0f5034c789334ff74076db489973c8cabe4021117ee2e4a22d4c30fbe4976
    dev_scores:
      LAS: 89.14
      UAS: 92.08
      UPOS: 97.68
      words: 1464
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 82.1
    footprint: {}
    provenance:
      segmenter_of: ro_simonero.current
      network_words: 13147
  ru_taiga.current:
    treebank: ru_taiga
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 4169
      words: 56041
      licence: CC BY-SA 4.0
      credit: UD_Russian-Taiga of UD 2.7/2.16, by Lyashevskaya, Olga; Rudina, Olga; Vlasova, Natalia; Zhuravleva,
        Anna
      parts:
      - train
      - dev
      sha256: 8c0ea4a1bebe66a5cf68093fdda2e44ef30e165f3b3ff2e0374056e3f5ee69d4
    dev_scores:
      LAS: 88.18
      UAS: 90.48
      UPOS: 97.18
      words: 3046
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 77.97
    footprint: {}
    provenance:
      segmenter_of: ru_taiga.current
      network_words: 14006
  cs_cac:
    treebank: cs_cac
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 522
      words: 9820
      licence: CC BY-SA 4.0
      credit: UD_Czech-CAC of UD 2.0, by Hladká, Barbora; Zeman, Daniel
      parts:
      - dev
      sha256: e18c11f5cbb27ea304b47aa44d3caf7e7f9ab35a61c39eec8cf993454716bafb
    dev_scores:
      LAS: 87.36
      UAS: 91.03
      UPOS: 99.08
      words: 1092
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 73.99
    footprint: {}
    provenance:
      segmenter_of: cs_cac
      network_words: 9820
  cs_cltt:
    treebank: cs_cltt
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 600
      words: 21529
      licence: CC BY-SA 4.0
      credit: UD_Czech-CLTT of UD 2.0, by Hladká, Barbora; Zeman, Daniel; Popel, Martin
      parts:
      - train
      - dev
      sha256: c482084380fd57a8c2008c3432d69d3b72f20feaca7ae6ca0f0b93fa3a5c923c
    dev_scores:
      LAS: 91.1
      UAS: 92.88
      UPOS: 98.7
      words: 2697
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 84.95
    footprint: {}
    provenance:
      segmenter_of: cs_cltt
      network_words: 21529
  hr:
    treebank: hr
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 530
      words: 12942
      licence: CC BY-SA 4.0
      credit: UD_Croatian-SET of UD 2.0, by Agić, Željko; Ljubešić, Nikola; Zeman, Daniel
      parts:
      - dev
      sha256: 2a4cf6b347f37d32af2d77ab6079e250e83fbe2f4da8e5b5f4cc066e1f97f01f
    dev_scores:
      LAS: 89.75
      UAS: 93.64
      UPOS: 97.2
      words: 1463
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 74.64
    footprint: {}
    provenance:
      segmenter_of: hr
      network_words: 12942
  sk:
    treebank: sk
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 942
      words: 11140
      licence: CC BY-SA 4.0
      credit: UD_Slovak-SNK of UD 2.0, by Gajdošová, Katarína; Šimková, Mária; Zeman, Daniel
      parts:
      - dev
      sha256: 83c835bd7656b66865ccddae0ae26d87ce4a33082f9418aa661d5e202b86d064
    dev_scores:
      LAS: 93.17
      UAS: 95.82
      UPOS: 97.19
      words: 1244
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 80.47
    footprint: {}
    provenance:
      segmenter_of: sk
      network_words: 11140
  be_hse.current:
    treebank: be_hse
    conventions: current
    scripts:
    - Cyrillic
    - Latin
    training_data:
      sentences: 1450
      words: 19973
      licence: CC BY-SA 4.0
      credit: UD_Belarusian-HSE of UD 2.6/2.17, by Lyashevskaya, Olga; Peljak-Łapińska, Angelika; Petrova, Daria;
        Shishkina, Yana
      parts:
      - train
      - dev
      sha256: 078b7b5560a9440554404a0488481edd68ef9d15684823d859d6d1e4dea9c018
    dev_scores:
      LAS: 88.75
      UAS: 91.8
      UPOS: 97.36
      words: 2232
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 76.75
    footprint: {}
    provenance:
      segmenter_of: be_hse.current
      network_words: 14001
  cs_cac.current:
    treebank: cs_cac
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 522
      words: 9820
      licence: CC BY-SA 4.0
      credit: UD_Czech-CAC of UD 2.17, by Hladká, Barbora; Zeman, Daniel
      parts:
      - dev
      sha256: 6db7de4453a77c8ab4446b58d95aa18f2ede0b10538674be7531ce2cfa81b685
    dev_scores:
      LAS: 87.91
      UAS: 91.12
      UPOS: 99.45
      words: 1092
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 75.73
    footprint: {}
    provenance:
      segmenter_of: cs_cac.current
      network_words: 9820
  cs_cltt.current:
    treebank: cs_cltt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 530
      words: 18870
      licence: CC BY-SA 4.0
      credit: UD_Czech-CLTT of UD 2.17, by Hladká, Barbora; Zeman, Daniel; Popel, Martin
      parts:
      - train
      - dev
      sha256: 3ceaddf76e55467244254788e895c3cd41ab2c038b3a65f4b5429de23576004c
    dev_scores:
      LAS: 90.24
      UAS: 92.3
      UPOS: 98.99
      words: 2378
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 84.86
    footprint: {}
    provenance:
      segmenter_of: cs_cltt.current
      network_words: 14070
  hr_set.current:
    treebank: hr_set
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 816
      words: 19171
      licence: CC BY-SA 4.0
      credit: UD_Croatian-SET of UD 2.18, by Samardžić, Tanja; Miletić, Aleksandra; Ljubešić, Nikola; Agić, Željko;
        Zeman, Daniel
      parts:
      - dev
      sha256: b38460a57a1845dfc6bd06aef16921a360fb7178a25b2a4382fe085dbc3e1685
    dev_scores:
      LAS: 85.34
      UAS: 90.26
      UPOS: 96.21
      words: 2135
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 72.83
    footprint: {}
    provenance:
      segmenter_of: hr_set.current
      network_words: 14013
  lt_alksnis.current:
    treebank: lt_alksnis
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1550
      words: 26136
      licence: CC BY-SA 4.0
      credit: UD_Lithuanian-ALKSNIS of UD 2.4/2.17, by Utka, Andrius; Rimkutė, Erika; Bielinskienė, Agnė; Kovalevskaitė,
        Jolanta; Boizou, Loïc; Aleksandravičiūtė, Gabrielė; Brokaitė, Kristina; Zeman, Daniel; Perkova, Natalia;
        Griciūtė, Bernadeta
      parts:
      - train
      - dev
      sha256: a090fc85132c93efd2297f8292a6b132ad20ecbc5395eb6fcbfd890d3708b26c
    dev_scores:
      LAS: 81.39
      UAS: 87.72
      UPOS: 96.27
      words: 2923
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 57.78
    footprint: {}
    provenance:
      segmenter_of: lt_alksnis.current
      network_words: 14011
  lv_lvtb.current:
    treebank: lv_lvtb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1793
      words: 28750
      licence: CC BY-SA 4.0
      credit: UD_Latvian-LVTB of UD 2.17, by Pretkalniņa, Lauma; Rituma, Laura; Nešpore-Bērzkalne, Gunta; Saulīte,
        Baiba; Znotiņš, Artūrs; Grūzītis, Normunds
      parts:
      - dev
      sha256: 5407ebf997c1a25d313299322e6f32fbb66baf1e1079c5e15d16a5261016b6e9
    dev_scores:
      LAS: 87.72
      UAS: 91.56
      UPOS: 96.79
      words: 3022
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 67.7
    footprint: {}
    provenance:
      segmenter_of: lv_lvtb.current
      network_words: 14021
  orv_rnc.current:
    treebank: orv_rnc
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 1870
      words: 53143
      licence: CC BY-SA 4.0
      credit: UD_Old_East_Slavic-RNC of UD 2.13/2.16, by Lyashevskaya, Olga; Sitchinava, Dmitri
      parts:
      - train
      - dev
      sha256: 4a71e6e9ef708f63a6b408cd8d1ef58aa871429f4c944909280d4da09080b90f
    dev_scores:
      LAS: 72.62
      UAS: 77.48
      UPOS: 95.17
      words: 3020
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 65.93
    footprint: {}
    provenance:
      segmenter_of: orv_rnc.current
      network_words: 14041
  pl_mpdt.current:
    treebank: pl_mpdt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1470
      words: 34248
      licence: CC BY-SA 4.0
      credit: UD_Polish-MPDT of UD 2.17, by Tomaszek, Kamil; Wróblewska, Alina; Wieczorek, Aleksandra
      parts:
      - train
      - dev
      sha256: eac8178b33dda8a230ecd7dce07949469c303a0483075f2d78208af4b5efc815
    dev_scores:
      LAS: 76.39
      UAS: 82.19
      UPOS: 93.91
      words: 3020
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 62.22
    footprint: {}
    provenance:
      segmenter_of: pl_mpdt.current
      network_words: 14005
  ru_gsd.current:
    treebank: ru_gsd
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 526
      words: 10525
      licence: CC BY-SA 4.0
      credit: UD_Russian-GSD of UD 2.16, by McDonald, Ryan; Nikolaev, Vitaly; Lyashevskaya, Olga
      parts:
      - dev
      sha256: d56f3fa1b7f97983e9762b91f73c075e299e57384f0cea7eca8709e2ddd1515a
    dev_scores:
      LAS: 84.97
      UAS: 89.02
      UPOS: 96.71
      words: 1184
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 74.07
    footprint: {}
    provenance:
      segmenter_of: ru_gsd.current
      network_words: 10525
  ru_poetry.current:
    treebank: ru_poetry
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 698
      words: 9062
      licence: CC BY-SA 4.0
      credit: UD_Russian-Poetry of UD 2.16, by Lyashevskaya, Olga; Vlasova, Natalia; Sitchinava, Dmitri
      parts:
      - dev
      sha256: f3159ae94052acc567e7597cea7c71c6b7d64781df10bb8ffdf2189ac2a14e49
    dev_scores:
      LAS: 83.48
      UAS: 86.12
      UPOS: 95.89
      words: 1023
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 72.43
    footprint: {}
    provenance:
      segmenter_of: ru_poetry.current
      network_words: 9062
  sl_ssj.current:
    treebank: sl_ssj
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1010
      words: 22547
      licence: CC BY-SA 4.0
      credit: UD_Slovenian-SSJ of UD 2.18, by Dobrovoljc, Kaja; Erjavec, Tomaž; Krek, Simon
      parts:
      - dev
      sha256: b83cc10e56b9d7c06d8fa98b0c95c4355727259656b756e2f3c7a077a82b5f42
    dev_scores:
      LAS: 93.05
      UAS: 95.38
      UPOS: 97.37
      words: 2663
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 80.81
    footprint: {}
    provenance:
      segmenter_of: sl_ssj.current
      network_words: 14051
  sl_sst.current:
    treebank: sl_sst
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 346
      words: 7060
      licence: CC BY-SA 4.0
      credit: UD_Slovenian-SST of UD 2.18, by Dobrovoljc, Kaja; Nivre, Joakim
      parts:
      - dev
      sha256: 5db0f4f02f5c24e801ba4e3cd7c8e82a2b891c55635a4b46faac97d2b059c139
    dev_scores:
      LAS: 83.98
      UAS: 86.02
      UPOS: 98.43
      words: 830
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 70.48
    footprint: {}
    provenance:
      segmenter_of: sl_sst.current
      network_words: 7060
  sr_set.current:
    treebank: sr_set
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 439
      words: 9944
      licence: CC BY-SA 4.0
      credit: UD_Serbian-SET of UD 2.17, by Samardžić, Tanja; Ljubešić, Nikola
      parts:
      - dev
      sha256: dbb73235c37d1b584cda606b8f0e8ca38c8dbc98c3e3caf8d29d12e737115974
    dev_scores:
      LAS: 86.58
      UAS: 92.34
      UPOS: 98.38
      words: 1110
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 74.59
    footprint: {}
    provenance:
      segmenter_of: sr_set.current
      network_words: 9944
  uk_parlamint.current:
    treebank: uk_parlamint
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 2111
      words: 36872
      licence: CC BY-SA 4.0
      credit: UD_Ukrainian-ParlaMint of UD 2.15/2.16, by Shvedova, Maria; Lukashevskyi, Arsenii
      parts:
      - train
      - dev
      sha256: 0e980186f7fe3b2a8e8bb3cecc1e1fbf61b5766318e0bf048bce63da471bd996
    dev_scores:
      LAS: 89.07
      UAS: 92.37
      UPOS: 98.1
      words: 3001
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 80.44
    footprint: {}
    provenance:
      segmenter_of: uk_parlamint.current
      network_words: 14005
  fi:
    treebank: fi
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1151
      words: 15924
      licence: CC BY-SA 4.0
      credit: UD_Finnish-TDT of UD 2.0, by Ginter, Filip; Kanerva, Jenna; Laippala, Veronika; Missilä, Anna; Ojala,
        Stina; Pyysalo, Sampo
      parts:
      - dev
      sha256: 44afd95b5cf7a8738d3c837cf40bb01677f99aa5efb5803c0d26a8262f2a6093
    dev_scores:
      LAS: 82.69
      UAS: 86.71
      UPOS: 95.5
      words: 1843
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 64.19
    footprint: {}
    provenance:
      segmenter_of: fi
      network_words: 15924
  fi_ftb:
    treebank: fi_ftb
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1666
      words: 14127
      licence: CC BY 4.0
      credit: UD_Finnish-FTB of UD 2.0, by Piitulainen, Jussi; Nurmi, Hanna
      parts:
      - dev
      sha256: b37987bc69201c9ca838d9114013ce080d081f5fc891df973c5554049add09b6
    dev_scores:
      LAS: 81.78
      UAS: 86.63
      UPOS: 92.24
      words: 1586
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 70.37
    footprint: {}
    provenance:
      segmenter_of: fi_ftb
      network_words: 14127
  kk:
    treebank: kk
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 31
      words: 529
      licence: CC BY-SA 4.0
      credit: UD_Kazakh-KTB of UD 2.0, by Makazhanov, Aibek; Washington, Jonathan North; Tyers, Francis
      parts:
      - train
      sha256: 75aaf097acfd6d0595f3b5ea228834c9e3c3ee5284653d0ed0ab4478d5bef53d
    dev_scores:
      small_model_LAS: null
    footprint: {}
    provenance:
      segmenter_of: kk
      network_words: 529
  ug:
    treebank: ug
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 2389
      words: 28566
      licence: CC BY-SA 4.0
      credit: UD_Uyghur-UDT of UD 2.0, by Eli, Marhaba; Zeman, Daniel; UD_Uyghur-UDT of UD 2.18, by Eli, Marhaba;
        Zeman, Daniel; Tyers, Francis
      parts:
      - dev
      - train
      sha256: 7c105eadab907394dcae4628e471cdd42dc6c5446cc9f23ca2fdb0a56a727b6e
    dev_scores:
      LAS: 71.46
      UAS: 83.11
      UPOS: 90.89
      words: 2996
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 68.89
    footprint: {}
    provenance:
      segmenter_of: ug
      network_words: 28566
  fi_ftb.current:
    treebank: fi_ftb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1666
      words: 14129
      licence: CC BY 4.0
      credit: UD_Finnish-FTB of UD 2.18, by Piitulainen, Jussi; Nurmi, Hanna; Rueter, Jack
      parts:
      - dev
      sha256: 673666bd4803345a27398302c4e79806457e3bab288b806f72b83c47a678f80a
    dev_scores:
      LAS: 77.81
      UAS: 83.32
      UPOS: 91.69
      words: 1577
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 66.9
    footprint: {}
    provenance:
      segmenter_of: fi_ftb.current
      network_words: 14003
  fi_tdt.current:
    treebank: fi_tdt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1151
      words: 15941
      licence: CC BY-SA 4.0
      credit: UD_Finnish-TDT of UD 2.16, by Ginter, Filip; Kanerva, Jenna; Laippala, Veronika; Miekka, Niko; Missilä,
        Anna; Ojala, Stina; Pyysalo, Sampo
      parts:
      - dev
      sha256: 65016b90fbbe5c1d1d370916824559e9305e84eda9fb019bc6381c45e92003f0
    dev_scores:
      LAS: 83.78
      UAS: 87.76
      UPOS: 96.08
      words: 1813
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 64.7
    footprint: {}
    provenance:
      segmenter_of: fi_tdt.current
      network_words: 14015
  ky_ktmu.current:
    treebank: ky_ktmu
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 1033
      words: 9810
      licence: CC BY-SA 4.0
      credit: UD_Kyrgyz-KTMU of UD 2.16, by Benli, İbrahim
      parts:
      - train
      sha256: f070dbc74a585357f6c40a6cfe48298fae9c02d3cd6df2f79fe557b8358ff03d
    dev_scores:
      LAS: 70.79
      UAS: 83.01
      UPOS: 89.71
      words: 1195
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 69.71
    footprint: {}
    provenance:
      segmenter_of: ky_ktmu.current
      network_words: 9810
  tr_atis.current:
    treebank: tr_atis
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 4452
      words: 38023
      licence: CC BY-SA 4.0
      credit: UD_Turkish-Atis of UD 2.16, by Köse, Mehmet; Yıldız, Olcay Taner
      parts:
      - train
      - dev
      sha256: 10b0f6e8e924de77e33d312a835fed4009fe97d44ff5df45e8a974e37af45812
    dev_scores:
      LAS: 91.21
      UAS: 93.34
      UPOS: 97.04
      words: 3004
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 90.95
    footprint: {}
    provenance:
      segmenter_of: tr_atis.current
      network_words: 14010
  tr_boun.current:
    treebank: tr_boun
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 874
      words: 11040
      licence: CC BY-SA 4.0
      credit: UD_Turkish-BOUN of UD 2.18, by Marşan, Büşra; Akkurt, Furkan; Türk, Utku; Atmaca, Furkan; Özateş,
        Şaziye Betül; Berk, Gözde; Bedir, Seyyit Talha; Köksal, Abdullatif; Öztürk Başaran, Balkız; Güngör, Tunga;
        Özgür, Arzucan
      parts:
      - dev
      sha256: 9bdb36cef370a80413d4ff5df81406cefbae1bdf9e56202bed56b2914c6cbb1b
    dev_scores:
      LAS: 71.39
      UAS: 78.93
      UPOS: 90.6
      words: 1234
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 59.64
    footprint: {}
    provenance:
      segmenter_of: tr_boun.current
      network_words: 11040
  tr_framenet.current:
    treebank: tr_framenet
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2183
      words: 15521
      licence: CC BY-SA 4.0
      credit: UD_Turkish-FrameNet of UD 2.17, by Cesur, Neslihan; Kuzgun, Aslı; Yıldız, Olcay Taner; Marşan, Büşra;
        Kuyrukçu, Oğuzhan; Arıcan, Bilge Nas; Sanıyar, Ezgi; Kara, Neslihan; Özçelik, Merve
      parts:
      - train
      - dev
      sha256: 7b4e97add8395bb7d0153a640ede4466bb3cbbb867aa6bd97a1b56e128381386
    dev_scores:
      LAS: 81.93
      UAS: 93.15
      UPOS: 93.77
      words: 1782
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 78.28
    footprint: {}
    provenance:
      segmenter_of: tr_framenet.current
      network_words: 14005
  tr_kenet.current:
    treebank: tr_kenet
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1431
      words: 15474
      licence: CC BY-SA 4.0
      credit: UD_Turkish-Kenet of UD 2.16, by Kuzgun, Aslı; Cesur, Neslihan; Yıldız, Olcay Taner; Kuyrukçu, Oğuzhan;
        Yenice, Arife Betül; Arıcan, Bilge Nas; Sanıyar, Ezgi
      parts:
      - dev
      sha256: d9e9cb67a1c46a1b3f97ea82d2eac4c369139fbf45aeb5ca7857c5f2ec58c46a
    dev_scores:
      LAS: 77.26
      UAS: 90.85
      UPOS: 91.3
      words: 1759
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 69.41
    footprint: {}
    provenance:
      segmenter_of: tr_kenet.current
      network_words: 14000
  tr_penn.current:
    treebank: tr_penn
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 559
      words: 6185
      licence: CC BY-SA 4.0
      credit: UD_Turkish-Penn of UD 2.17, by Cesur, Neslihan; Kuzgun, Aslı; Yıldız, Olcay Taner; Marşan, Büşra;
        Kara, Neslihan; Arıcan, Bilge Nas; Özçelik, Merve; Aslan, Deniz Baran
      parts:
      - dev
      sha256: d6235cf96fa55810d1a4bef57a7b53f08e7fb67a0c2de357c6b6015643b9395d
    dev_scores:
      LAS: 76.65
      UAS: 87.48
      UPOS: 94.94
      words: 711
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 73.42
    footprint: {}
    provenance:
      segmenter_of: tr_penn.current
      network_words: 6185
  ug_udt.current:
    treebank: ug_udt
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 2289
      words: 26904
      licence: CC BY-SA 4.0
      credit: UD_Uyghur-UDT of UD 2.18, by Eli, Marhaba; Zeman, Daniel; Tyers, Francis
      parts:
      - train
      - dev
      sha256: 852f8620ee7ec291059680724e26ac249634b42c0cea220d2cfdeb3f9b55e71b
    dev_scores:
      LAS: 71.43
      UAS: 82.98
      UPOS: 90.65
      words: 2996
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 68.89
    footprint: {}
    provenance:
      segmenter_of: ug_udt.current
      network_words: 14025
  uz_uzudt.current:
    treebank: uz_uzudt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 430
      words: 4869
      licence: CC BY-SA 4.0
      credit: UD_Uzbek-UzUDT of UD 2.17, by Matlatipov, Sanatbek; Kuriyozov, Elmurod
      parts:
      - train
      sha256: 92475ae23caa452a359167ddfd4144decd57dc5a6315069af815ac95506553c1
    dev_scores:
      LAS: 63.69
      UAS: 76.92
      UPOS: 88.37
      words: 559
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 60.47
    footprint: {}
    provenance:
      segmenter_of: uz_uzudt.current
      network_words: 4869
  ga:
    treebank: ga
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 501
      words: 12368
      licence: CC BY-SA 3.0
      credit: UD_Irish-IDT of UD 2.0, by Lynn, Teresa; Foster, Jennifer
      parts:
      - train
      sha256: 1ddadd10727f68008a9580cccdbac1131be08b7a63e89175fb070a6027b60a53
    dev_scores:
      LAS: 74.63
      UAS: 82.32
      UPOS: 92.8
      words: 1403
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 73.13
    footprint: {}
    provenance:
      segmenter_of: ga
      network_words: 12368
  cy_ccg.current:
    treebank: cy_ccg
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1549
      words: 32262
      licence: CC BY-SA 4.0
      credit: UD_Welsh-CCG of UD 2.16, by Heinecke, Johannes; Tyers, Francis;
      parts:
      - train
      - dev
      sha256: 0e2b5169142e1da99e38f69220ca9e83d71c2f4992a3033fc110ff474786daa1
    dev_scores:
      LAS: 83.64
      UAS: 88.84
      UPOS: 95.07
      words: 3020
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 82.78
    footprint: {}
    provenance:
      segmenter_of: cy_ccg.current
      network_words: 14001
  ga_idt.current:
    treebank: ga_idt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2269
      words: 50128
      licence: CC BY-SA 3.0
      credit: UD_Irish-IDT of UD 2.6/2.16, by Lynn, Teresa; Foster, Jennifer; McGuinness, Sarah; Walsh, Abigail;
        Phelan, Jason; Scannell, Kevin
      parts:
      - train
      - dev
      sha256: 640a831d242889ced54c33b509210fcc5a5862f76ea4abee3a99b0fa19165130
    dev_scores:
      LAS: 77.06
      UAS: 85.62
      UPOS: 93.28
      words: 3004
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 77.0
    footprint: {}
    provenance:
      segmenter_of: ga_idt.current
      network_words: 14000
  ga_twittirish.current:
    treebank: ga_twittirish
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1581
      words: 29352
      licence: CC BY-SA 4.0
      credit: UD_Irish-TwittIrish of UD 2.18, by Cassidy, Lauren; Lynn, Teresa; Foster, Jennifer; McGuinness, Sarah
      parts:
      - train
      - dev
      sha256: 4a0a00669fb36f3febe707e56990104c52959d793f9d546ebd095b1539535206
    dev_scores:
      LAS: 78.4
      UAS: 84.56
      UPOS: 92.05
      words: 3005
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 77.84
    footprint: {}
    provenance:
      segmenter_of: ga_twittirish.current
      network_words: 14005
  zh_gsd.current:
    treebank: zh_gsd
    conventions: current
    scripts:
    - Han
    - Hant
    training_data:
      sentences: 452
      words: 11383
      licence: CC BY-SA 4.0
      credit: UD_Chinese-GSD of UD 2.17, by Shen, Mo; McDonald, Ryan; Zeman, Daniel; Qi, Peng
      parts:
      - dev
      sha256: 565557dbeeef8378369f9c0c8d875d603d53ed8e0e9526fc7ef2081fe9dd8ecc
    dev_scores:
      LAS: 75.35
      UAS: 80.03
      UPOS: 93.14
      words: 1282
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 57.96
    footprint: {}
    provenance:
      segmenter_of: zh_gsd.current
      network_words: 11383
  zh_gsdsimp.current:
    treebank: zh_gsdsimp
    conventions: current
    scripts:
    - Han
    - Hans
    training_data:
      sentences: 452
      words: 11381
      licence: CC BY-SA 4.0
      credit: UD_Chinese-GSDSimp of UD 2.16, by Qi, Peng; Yasuoka, Koichi
      parts:
      - dev
      sha256: e8c7afbe6d986f797ef8631ee2bb7dd748bc46b55861950c69cd4d1a0eefa939
    dev_scores:
      LAS: 75.43
      UAS: 80.81
      UPOS: 92.43
      words: 1282
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 57.8
    footprint: {}
    provenance:
      segmenter_of: zh_gsdsimp.current
      network_words: 11381
  ja_gsd.current:
    treebank: ja_gsd
    conventions: current
    scripts:
    - Hiragana
    - Han
    - Katakana
    training_data:
      sentences: 448
      words: 11053
      licence: CC BY-SA 4.0
      credit: UD_Japanese-GSD of UD 2.18, by Omura, Mai; Miyao, Yusuke; Kanayama, Hiroshi; Matsuda, Hiroshi; Wakasa,
        Aya; Yamashita, Kayo; Asahara, Masayuki; Tanaka, Takaaki; Murawaki, Yugo; Matsumoto, Yuji; Mori, Shinsuke;
        Uematsu, Sumire; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
      parts:
      - dev
      sha256: 4dd0f8a9e06573dc918a01fd4a2d310d500ef1539f79bca4ee3b5d7d056a61ef
    dev_scores:
      LAS: 87.6
      UAS: 91.73
      UPOS: 94.89
      words: 1234
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 86.06
    footprint: {}
    provenance:
      segmenter_of: ja_gsd.current
      network_words: 11053
  ja_gsdluw.current:
    treebank: ja_gsdluw
    conventions: current
    scripts:
    - Hiragana
    - Han
    - Katakana
    training_data:
      sentences: 448
      words: 8575
      licence: CC BY-SA 4.0
      credit: UD_Japanese-GSDLUW of UD 2.18, by Omura, Mai; Miyao, Yusuke; Kanayama, Hiroshi; Matsuda, Hiroshi;
        Wakasa, Aya; Yamashita, Kayo; Asahara, Masayuki; Tanaka, Takaaki; Murawaki, Yugo; Matsumoto, Yuji; Mori,
        Shinsuke; Uematsu, Sumire; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
      parts:
      - dev
      sha256: b05cbe0d09ff1eff183f2e4b6bd08f4b3d156a210127ae23658862a13fa34049
    dev_scores:
      LAS: 89.54
      UAS: 94.46
      UPOS: 95.19
      words: 956
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 88.18
    footprint: {}
    provenance:
      segmenter_of: ja_gsdluw.current
      network_words: 8575
  ko_gsd.current:
    treebank: ko_gsd
    conventions: current
    scripts:
    - Hangul
    - Latin
    training_data:
      sentences: 4911
      words: 63718
      licence: CC BY-SA 4.0
      credit: UD_Korean-GSD of UD 2.10/2.17, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Choi, Jinho; Han,
        Na-Rae; Hwang, Jena; Chun, Jayeol
      parts:
      - train
      - dev
      sha256: 26bd94b2da8af4a9e6ab4012e30ec648b45fc460f39a9b3a841f8b4a168d76ae
    dev_scores:
      LAS: 71.78
      UAS: 82.44
      UPOS: 94.62
      words: 3012
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 64.71
    footprint: {}
    provenance:
      segmenter_of: ko_gsd.current
      network_words: 14007
  ko_kaist.current:
    treebank: ko_kaist
    conventions: current
    scripts:
    - Hangul
    training_data:
      sentences: 1872
      words: 22750
      licence: CC BY-SA 4.0
      credit: UD_Korean-Kaist of UD 2.16, by Choi, Jinho; Han, Na-Rae; Hwang, Jena; Chun, Jayeol
      parts:
      - dev
      sha256: 7dd36f6ca9998502960c6377abe9a568a2aba1e0392859e11e6ec9d9e59b210c
    dev_scores:
      LAS: 73.5
      UAS: 80.5
      UPOS: 90.19
      words: 2528
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 67.48
    footprint: {}
    provenance:
      segmenter_of: ko_kaist.current
      network_words: 14005
  ko_ksl.current:
    treebank: ko_ksl
    conventions: current
    scripts:
    - Hangul
    training_data:
      sentences: 5374
      words: 47937
      licence: CC BY-SA 4.0
      credit: UD_Korean-KSL of UD 2.15/2.16, by Sung, Hakyung; Shin, Gyu-Ho
      parts:
      - train
      - dev
      sha256: 4c24857c9ecb94862379c0b0a8f20845ebbeafaec8e7e4df269c8e728d8a4d2b
    dev_scores:
      LAS: 83.59
      UAS: 87.72
      UPOS: 93.81
      words: 3005
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 80.57
    footprint: {}
    provenance:
      segmenter_of: ko_ksl.current
      network_words: 14004
  vi:
    treebank: vi
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1988
      words: 28700
      licence: CC BY-SA 4.0
      credit: UD_Vietnamese-VTB of UD 2.0, by Nguyễn Thị, Lương; Hà Mỹ, Linh; Lê Hồng, Phương; Nguyễn Thị Minh,
        Huyền
      parts:
      - train
      - dev
      sha256: ccaa1954f832310bfe14e0388b4448f6040e3296d4b50afccf6851f9fa202f9a
    dev_scores:
      LAS: 69.07
      UAS: 76.46
      UPOS: 92.81
      words: 3004
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 64.41
    footprint: {}
    provenance:
      segmenter_of: vi
      network_words: 28700
  vi_vtb.current:
    treebank: vi_vtb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2335
      words: 43078
      licence: CC BY-SA 4.0
      credit: UD_Vietnamese-VTB of UD 2.17, by Nguyễn Thị, Lương; Hà Mỹ, Linh; Lê Hồng, Phương; Nguyễn Thị Minh,
        Huyền
      parts:
      - train
      - dev
      sha256: c6d279e1141afab4f3b4d7251c40ad58624bd590e710a85330b870570f98f1f6
    dev_scores:
      LAS: 74.3
      UAS: 81.34
      UPOS: 88.78
      words: 3012
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 65.01
    footprint: {}
    provenance:
      segmenter_of: vi_vtb.current
      network_words: 14006
  th_tud.current:
    treebank: th_tud
    conventions: current
    scripts:
    - Thai
    training_data:
      sentences: 3132
      words: 66514
      licence: CC BY-SA 4.0
      credit: UD_Thai-TUD of UD 2.17, by Sriwirote, Panyut; Leong, Wei Qi; Polpanumas, Charin; Thanyawong, Santhawat;
        Tjhi, William Chandra; Aroonmanakun, Wirote; Rutherford, Attapol T.; Jiamsundutsadee, Ratanon; Maitreenukul,
        Punyanuch
      parts:
      - train
      - dev
      sha256: f1aabbd297294d903d58ab370880988a1f0aeb180ec29393223b6611977f1b0f
    dev_scores:
      LAS: 66.47
      UAS: 80.22
      UPOS: 85.91
      words: 3003
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 62.84
    footprint: {}
    provenance:
      segmenter_of: th_tud.current
      network_words: 14030
  id_csui.current:
    treebank: id_csui
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 590
      words: 16343
      licence: CC BY-SA 4.0
      credit: UD_Indonesian-CSUI of UD 2.18, by Alfina, Ika; Arwidarasti, Jessica Naraiswari; Hanifmuti, Muhammad
        Yudistira; Dinakaramani, Arawinda; Manurung, Ruli; Rashel, Fam; Luthfi, Andry
      parts:
      - train
      sha256: 3a2db4c9992965dda54ca39729aae2e9c6b596bd053e14c14c53d443ae429fcb
    dev_scores:
      LAS: 81.73
      UAS: 87.1
      UPOS: 95.72
      words: 1845
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 76.8
    footprint: {}
    provenance:
      segmenter_of: id_csui.current
      network_words: 14007
  id_gsd.current:
    treebank: id_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 422
      words: 9635
      licence: CC BY-SA 4.0
      credit: UD_Indonesian-GSD of UD 2.17, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Larasati, Septina Dian;
        Alfina, Ika
      parts:
      - dev
      sha256: 6c900459546ba7a7cbd0d64fd04dfaf4f1b03c0c8c520ee70eb8ad956fe33f6e
    dev_scores:
      LAS: 80.6
      UAS: 87.38
      UPOS: 93.85
      words: 1268
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 73.19
    footprint: {}
    provenance:
      segmenter_of: id_gsd.current
      network_words: 9635
  fa:
    treebank: fa
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 532
      words: 14179
      licence: CC BY-SA 4.0
      credit: UD_Persian-Seraji of UD 2.0, by Seraji, Mojgan; Ginter, Filip; Nivre, Joakim
      parts:
      - dev
      sha256: 18579c450131c9c0b6307c9f743cfd0f4e0a9c8c8d3697980dcaad5817b8bb85
    dev_scores:
      LAS: 81.67
      UAS: 86.5
      UPOS: 92.94
      words: 1615
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 71.27
    footprint: {}
    provenance:
      segmenter_of: fa
      network_words: 14179
  kmr:
    treebank: kmr
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 20
      words: 242
      licence: CC BY-SA 4.0
      credit: UD_Kurmanji-MG of UD 2.0, by Gökırmak, Memduh
      parts:
      - sample
      sha256: 92895f57de11bf5244da82b3954026d5c11caf082dd54ab1b889b81e8f3582b5
    dev_scores:
      small_model_LAS: null
    footprint: {}
    provenance:
      segmenter_of: kmr
      network_words: 242
  fa_perdt.current:
    treebank: fa_perdt
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 1330
      words: 22609
      licence: CC BY-SA 4.0
      credit: UD_Persian-PerDT of UD 2.16, by Rasooli, Mohammad Sadegh; Safari, Pegah; Moloodi, Amirsaeid; Nourian,
        Alireza
      parts:
      - dev
      sha256: 643948c50b83f13847b04105ebbb7d02bd810a5bd9febcfab741527fddbb0664
    dev_scores:
      LAS: 82.35
      UAS: 86.64
      UPOS: 95.43
      words: 2538
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 73.44
    footprint: {}
    provenance:
      segmenter_of: fa_perdt.current
      network_words: 14015
  fa_seraji.current:
    treebank: fa_seraji
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 532
      words: 14179
      licence: CC BY-SA 4.0
      credit: UD_Persian-Seraji of UD 2.17, by Seraji, Mojgan; Ginter, Filip; Nivre, Joakim; Popel, Martin; Zeman,
        Daniel; Nassajian, Minoo
      parts:
      - dev
      sha256: 1a94d2e219d2fb17d355d4cd09d1c48763e02120e9daf89e9099d2f0fe881a1b
    dev_scores:
      LAS: 81.67
      UAS: 87.12
      UPOS: 93.87
      words: 1615
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 68.85
    footprint: {}
    provenance:
      segmenter_of: fa_seraji.current
      network_words: 14021
  sd_isra.current:
    treebank: sd_isra
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 450
      words: 4605
      licence: CC BY-SA 4.0
      credit: UD_Sindhi-Isra of UD 2.16, by Rahman, Mutee-u
      parts:
      - train
      - dev
      sha256: 51eab98a03bcf2a960c8e213bd47b3bd70786866309f41216261f2f148f4e46f
    dev_scores:
      LAS: 74.61
      UAS: 83.2
      UPOS: 90.62
      words: 512
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 66.6
    footprint: {}
    provenance:
      segmenter_of: sd_isra.current
      network_words: 4605
  he_iahltknesset.current:
    treebank: he_iahltknesset
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 228
      words: 5782
      licence: CC BY-SA 4.0
      credit: UD_Hebrew-IAHLTknesset of UD 2.18, by Zeldes, Amir; Algom, Avner; Ordan, Noam; Ben Moshe, Yifat; Howell,
        Nick; Wigderson, Shira; Strass, Omer; Landau, Israel; Dahan, Netanel; Minerbi, Yael; Merhav, Hilla; Kowner,
        Emmanuelle; Wintner, Shuly; Goldin, Gili; Rabinovich, Ella; Gurevich, Vladimir
      parts:
      - dev
      sha256: f262538853954a6775705565ee8ac465a238286cadb5459728460728e1f1b140
    dev_scores:
      LAS: 89.48
      UAS: 91.46
      UPOS: 96.95
      words: 656
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 72.87
    footprint: {}
    provenance:
      segmenter_of: he_iahltknesset.current
      network_words: 5782
  he_iahltwiki.current:
    treebank: he_iahltwiki
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 313
      words: 8435
      licence: CC BY-SA 4.0
      credit: UD_Hebrew-IAHLTwiki of UD 2.17, by Zeldes, Amir; Algom, Avner; Ordan, Noam; Ben Moshe, Yifat; Wigderson,
        Shira
      parts:
      - dev
      sha256: 4a111eb26d6ef3d57d1be15360324198b19363c8b9c1bbad3cbb3c386e79d1ed
    dev_scores:
      LAS: 87.6
      UAS: 91.77
      UPOS: 95.83
      words: 960
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 71.35
    footprint: {}
    provenance:
      segmenter_of: he_iahltwiki.current
      network_words: 8435
  el_gud.current:
    treebank: el_gud
    conventions: current
    scripts:
    - Greek
    training_data:
      sentences: 966
      words: 13374
      licence: CC BY-SA 4.0
      credit: UD_Greek-GUD of UD 2.17, by Markantonatou, Stella; Stamou, Vivian; Vak, Socrates
      parts:
      - train
      sha256: 1182c827e179305960dc04e946e158a4333ff581b7a24b572959fa826eeb8a3a
    dev_scores:
      LAS: 90.24
      UAS: 93.81
      UPOS: 97.78
      words: 1486
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 81.02
    footprint: {}
    provenance:
      segmenter_of: el_gud.current
      network_words: 13374
  grc_ptnk.current:
    treebank: grc_ptnk
    conventions: current
    scripts:
    - Greek
    training_data:
      sentences: 1045
      words: 26218
      licence: CC BY-SA 4.0
      credit: UD_Ancient_Greek-PTNK of UD 2.17, by Swanson, Daniel
      parts:
      - train
      - dev
      sha256: 80df457fa3742b420bed5b87fbeb54aa6d76861022726e51739c040856cd19bb
    dev_scores:
      LAS: 83.97
      UAS: 88.69
      UPOS: 96.81
      words: 2945
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 79.15
    footprint: {}
    provenance:
      segmenter_of: grc_ptnk.current
      network_words: 14011
  hy_armtdp.current:
    treebank: hy_armtdp
    conventions: current
    scripts:
    - Armenian
    training_data:
      sentences: 854
      words: 18251
      licence: CC BY-SA 4.0
      credit: UD_Armenian-ArmTDP of UD 2.4/2.18, by Yavrumyan, Marat M.
      parts:
      - train
      - dev
      sha256: 5f11ae745ec941ca8d0f323d16b7e81867f8198b840c81b353286d5e6c441c66
    dev_scores:
      LAS: 84.57
      UAS: 89.63
      UPOS: 96.14
      words: 2074
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 74.59
    footprint: {}
    provenance:
      segmenter_of: hy_armtdp.current
      network_words: 14010
  hy_bsut.current:
    treebank: hy_bsut
    conventions: current
    scripts:
    - Armenian
    training_data:
      sentences: 1574
      words: 28543
      licence: CC BY-SA 4.0
      credit: UD_Armenian-BSUT of UD 2.16, by Yavrumyan, Marat M.
      parts:
      - train
      - dev
      sha256: a69d6ed1fd327adc873ea8a531678bc87b5de0a940f95e8ae3379aeca11dbad9
    dev_scores:
      LAS: 87.16
      UAS: 91.59
      UPOS: 96.67
      words: 3007
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 75.36
    footprint: {}
    provenance:
      segmenter_of: hy_bsut.current
      network_words: 14001
  hyw_armtdp.current:
    treebank: hyw_armtdp
    conventions: current
    scripts:
    - Armenian
    training_data:
      sentences: 1091
      words: 21527
      licence: CC BY-SA 4.0
      credit: UD_Western_Armenian-ArmTDP of UD 2.8/2.17, by Yavrumyan, Marat M.
      parts:
      - train
      - dev
      sha256: d6504def23e2a1bd2a7862936ac2870f41250da1b57103a86dca7ee55402de09
    dev_scores:
      LAS: 72.58
      UAS: 81.68
      UPOS: 90.94
      words: 2407
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 67.59
    footprint: {}
    provenance:
      segmenter_of: hyw_armtdp.current
      network_words: 14004
  ka_glc.current:
    treebank: ka_glc
    conventions: current
    scripts:
    - Georgian
    training_data:
      sentences: 416
      words: 8507
      licence: CC BY-SA 4.0
      credit: UD_Georgian-GLC of UD 2.17, by Lobzhanidze, Irina
      parts:
      - dev
      sha256: ebfbbc08fd889110809c0a29db64153179f2d968edd709af24302d0995eda8aa
    dev_scores:
      LAS: 81.89
      UAS: 85.35
      UPOS: 96.44
      words: 983
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 74.06
    footprint: {}
    provenance:
      segmenter_of: ka_glc.current
      network_words: 8507
  ka_gnc.current:
    treebank: ka_gnc
    conventions: current
    scripts:
    - Georgian
    training_data:
      sentences: 883
      words: 11038
      licence: CC BY-SA 4.0
      credit: UD_Georgian-GNC of UD 2.17, by Meurer, Paul
      parts:
      - train
      - dev
      sha256: f10383433fbd92fc4dbbaba0fe180c6b0a327510edcbe1617b2db3d061d843af
    dev_scores:
      LAS: 85.81
      UAS: 91.53
      UPOS: 95.16
      words: 1240
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 71.53
    footprint: {}
    provenance:
      segmenter_of: ka_gnc.current
      network_words: 11038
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
      sha256: 2375417d41e64745aa9dc044bf19d24ccdfb6353c0d7c96c1da2efac3e6279bf
    dev_scores:
      LAS: 85.35
      UAS: 87.42
      UPOS: 97.05
      words: 1256
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 74.28
    footprint: {}
    provenance:
      segmenter_of: de
      network_words: 11000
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
      - train
      - dev
      sha256: 841ed811d32381918dfd676c5c84c6e05c3152faa91e96a75307791b50d7df22
    dev_scores:
      LAS: 83.92
      UAS: 87.77
      UPOS: 96.58
      words: 3016
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 77.85
    footprint: {}
    provenance:
      segmenter_of: en_lines
      network_words: 35007
  en_partut:
    treebank: en_partut
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1443
      words: 35081
      licence: CC BY-NC-SA 4.0
      credit: UD_English-ParTUT of UD 2.0, by Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - train
      - dev
      sha256: d27c1270865a0f7f990cdce7ed77c4efcf4304368549b2dc9064daf6f19b96e1
    dev_scores:
      LAS: 89.95
      UAS: 93.31
      UPOS: 96.24
      words: 3005
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 80.97
    footprint: {}
    provenance:
      segmenter_of: en_partut
      network_words: 25005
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
      sha256: 20b29bddb766453e67d9b0035ee8c08b1646f41ba16de0a9a9ec8b5570b128c5
    dev_scores:
      LAS: 93.91
      UAS: 95.51
      UPOS: 98.27
      words: 3005
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 85.69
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
      sha256: 999d381a297f80cb5d22b566cf0b666727620e3b898a561fa63a0e9527c46653
    dev_scores:
      LAS: 88.64
      UAS: 92.25
      UPOS: 96.03
      words: 3020
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 79.7
    footprint: {}
    provenance:
      segmenter_of: no_nynorsk
      network_words: 28174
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
      - train
      - dev
      sha256: efcd08148ad51fb6008d339e4a66b9e55a291c31ceb951726c59a014387907c1
    dev_scores:
      LAS: 85.04
      UAS: 88.87
      UPOS: 97.7
      words: 3001
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 78.14
    footprint: {}
    provenance:
      segmenter_of: sv_lines
      network_words: 45001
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
      sha256: 398d73708a78a53461530629fe766f3852e28a65c4fbce5ed69bfd306a136fd1
    dev_scores:
      LAS: 89.56
      UAS: 92.32
      UPOS: 96.41
      words: 3008
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 82.55
    footprint: {}
    provenance:
      segmenter_of: es
      network_words: 34109
  ca:
    treebank: ca
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1618
      words: 53476
      licence: GNU GPL 3.0
      credit: UD_Catalan-AnCora of UD 2.0, by Martínez Alonso, Héctor; Pascual, Elena; Zeman, Daniel
      parts:
      - dev
      sha256: 0e0e8bbd5bd79e1965dfe38bf8517451f70ff05604b82e11890dc5abaeba3100
    dev_scores:
      LAS: 86.29
      UAS: 88.82
      UPOS: 98.57
      words: 3006
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 78.38
    footprint: {}
    provenance:
      segmenter_of: ca
      network_words: 45006
  es_ancora:
    treebank: es_ancora
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1551
      words: 49332
      licence: GNU GPL 3.0
      credit: UD_Spanish-AnCora of UD 2.0, by Martínez Alonso, Héctor; Zeman, Daniel
      parts:
      - dev
      sha256: 63055c0fab29fffd619812e833b212d25c37354dcd30273b45b6c211629f22d3
    dev_scores:
      LAS: 90.41
      UAS: 92.78
      UPOS: 97.97
      words: 3004
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 83.92
    footprint: {}
    provenance:
      segmenter_of: es_ancora
      network_words: 45000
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
      sha256: 73388a75acb4928d19ff3d7ae2217bc959924da243c3645ff8539002082dc889
    dev_scores:
      LAS: 88.0
      UAS: 90.83
      UPOS: 97.34
      words: 3009
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 82.55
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
      sentences: 523
      words: 16057
      licence: CC BY-NC-SA 4.0
      credit: UD_French-ParTUT of UD 2.0, by Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - train
      sha256: dec50e1e30b0bf3d2820ca1970b8749904654a9bb44c59f291f1b59656aaf5fa
    dev_scores:
      LAS: 90.45
      UAS: 93.92
      UPOS: 96.64
      words: 1843
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 85.3
    footprint: {}
    provenance:
      segmenter_of: fr_partut
      network_words: 16057
  fr_sequoia:
    treebank: fr_sequoia
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2453
      words: 57310
      licence: LGPLLR
      credit: UD_French-Sequoia of UD 2.0, by Candito, Marie; Seddah, Djamé; Perrier, Guy; Guillaume, Bruno
      parts:
      - train
      - dev
      sha256: 8270fe5dafb33e10746959da592d917d5c51616d531ea454c902f5ba94e9976d
    dev_scores:
      LAS: 91.07
      UAS: 92.7
      UPOS: 97.88
      words: 3014
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 85.37
    footprint: {}
    provenance:
      segmenter_of: fr_sequoia
      network_words: 45018
  gl_treegal:
    treebank: gl_treegal
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 539
      words: 13871
      licence: LGPLLR
      credit: UD_Galician-TreeGal of UD 2.0, by Garcia, Marcos
      parts:
      - train
      sha256: 260e951715b7d05e40eb0e56d33b0e2c2451425f72a515939ebc2a3ce8d96a4f
    dev_scores:
      LAS: 84.6
      UAS: 87.99
      UPOS: 96.49
      words: 1565
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 76.42
    footprint: {}
    provenance:
      segmenter_of: gl_treegal
      network_words: 13871
  it:
    treebank: it
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 482
      words: 10705
      licence: CC BY-NC-SA 3.0
      credit: UD_Italian-ISDT of UD 2.0, by Bosco, Cristina; Lenci, Alessandro; Montemagni, Simonetta; Simi, Maria
      parts:
      - dev
      sha256: 94d5cb5948499f17ac677b88111c666a939a6916c5add9e330a0607c49ebcb11
    dev_scores:
      LAS: 90.52
      UAS: 92.44
      UPOS: 97.26
      words: 1203
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 80.96
    footprint: {}
    provenance:
      segmenter_of: it
      network_words: 10705
  pt_br:
    treebank: pt_br
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1090
      words: 29021
      licence: CC BY-NC-SA 3.0 US
      credit: UD_Portuguese-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
      parts:
      - dev
      sha256: 6ad86fb30853b474d3033479789438877cc5234a6ec4a4ebf6656e7967bb27e1
    dev_scores:
      LAS: 93.77
      UAS: 95.63
      UPOS: 98.64
      words: 3018
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 86.98
    footprint: {}
    provenance:
      segmenter_of: pt_br
      network_words: 29021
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
      sha256: 459c61a81a2ff1faa7d321eef91602b4a30184aaee9798016bae88e424ad5feb
    dev_scores:
      LAS: 81.5
      UAS: 85.67
      UPOS: 96.25
      words: 1200
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 72.58
    footprint: {}
    provenance:
      segmenter_of: ru
      network_words: 10677
  bg:
    treebank: bg
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 1033
      words: 14472
      licence: CC BY-NC-SA 3.0
      credit: UD_Bulgarian-BTB of UD 2.0, by Simov, Kiril; Osenova, Petya; Popel, Martin
      parts:
      - dev
      sha256: d879ca6de44392bd05fb4ef140389d5e99f8a2f09ce62054a3c590dfb2fdfb46
    dev_scores:
      LAS: 84.97
      UAS: 88.74
      UPOS: 95.73
      words: 1617
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 74.71
    footprint: {}
    provenance:
      segmenter_of: bg
      network_words: 14472
  lv:
    treebank: lv
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2828
      words: 41247
      licence: CC BY-NC-SA 4.0
      credit: UD_Latvian-LVTB of UD 2.0, by Pretkalniņa, Lauma; Saulīte, Baiba; Rituma, Laura; Grūzītis, Normunds
      parts:
      - train
      - dev
      sha256: 1722eef308bc294cb45a808fd119a9a5ff4b2c29d77ab06824ca4b6f0f412f09
    dev_scores:
      LAS: 85.3
      UAS: 89.22
      UPOS: 97.25
      words: 3014
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 70.8
    footprint: {}
    provenance:
      segmenter_of: lv
      network_words: 41247
  pl:
    treebank: pl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 926
      words: 9225
      licence: GNU GPL 3.0
      credit: UD_Polish-PDB of UD 2.0, by Zeman, Daniel; Mašek, Jan; Rosa, Rudolf
      parts:
      - dev
      sha256: 13ad6ece6384f377d283376e4bedef8e00b80ed31ec1877e51b08bb618a7a145
    dev_scores:
      LAS: 89.16
      UAS: 94.29
      UPOS: 96.81
      words: 1033
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 74.35
    footprint: {}
    provenance:
      segmenter_of: pl
      network_words: 9225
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
      sha256: 721157831139af52adc2640cb8f3bc61dc1e71fab38d780856d0bbaaa9f2207d
    dev_scores:
      LAS: 89.1
      UAS: 91.32
      UPOS: 98.12
      words: 1440
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 76.18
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
      sha256: 30ad5b165db1e29fb3a761063119baac769b75a99503cb2ccece6781e5dc9565
    dev_scores:
      LAS: 70.35
      UAS: 75.58
      UPOS: 93.96
      words: 1953
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 62.78
    footprint: {}
    provenance:
      segmenter_of: sl_sst
      network_words: 17090
  uk:
    treebank: uk
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 790
      words: 11557
      licence: CC BY-NC-SA 4.0
      credit: UD_Ukrainian-IU of UD 2.0, by Kotsyba, Natalia; Moskalevskyi, Bohdan
      parts:
      - train
      sha256: 0713b5a667d8b70ed8dcae7146097f0e8208be9084fdf16c2f56b33f8b55dec1
    dev_scores:
      LAS: 85.39
      UAS: 89.59
      UPOS: 96.97
      words: 1287
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 72.34
    footprint: {}
    provenance:
      segmenter_of: uk
      network_words: 11557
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
      sha256: 571f13afbf3f30f24268bd3ebfb04cf948953bb30f7b24ec47f1bcc168414eff
    dev_scores:
      LAS: 68.63
      UAS: 78.34
      UPOS: 91.43
      words: 1833
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 61.05
    footprint: {}
    provenance:
      segmenter_of: la
      network_words: 16191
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
      - train
      - dev
      sha256: 1d44d7e4434237e5a2c1de8b466965f4e3030e0418eb19be637b90e6bed7cff8
    dev_scores:
      LAS: 89.37
      UAS: 91.57
      UPOS: 97.93
      words: 3001
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 81.94
    footprint: {}
    provenance:
      segmenter_of: el
      network_words: 45051
  grc_proiel:
    treebank: grc_proiel
    conventions: '2017'
    scripts:
    - Greek
    training_data:
      sentences: 935
      words: 12258
      licence: CC BY-NC-SA 3.0
      credit: UD_Ancient_Greek-PROIEL of UD 2.0, by Haug, Dag
      parts:
      - dev
      sha256: 66dade22197f9c35f3f617320c3dd9dce92def4f7edaa60d4c211f83509aea51
    dev_scores:
      LAS: 73.96
      UAS: 79.22
      UPOS: 92.61
      words: 1367
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 70.15
    footprint: {}
    provenance:
      segmenter_of: grc_proiel
      network_words: 12258
  la_ittb:
    treebank: la_ittb
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 592
      words: 9246
      licence: CC BY-NC-SA 3.0
      credit: UD_Latin-ITTB of UD 2.0, by Passarotti, Marco; Zeman, Daniel; Gonzáles Saavedra, Berta
      parts:
      - dev
      sha256: 1ca4b0a210e8b3c3ad8295d223ba4a4564b1b9004419f428802e9786ce7f864e
    dev_scores:
      LAS: 75.93
      UAS: 83.76
      UPOS: 94.17
      words: 1047
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 68.48
    footprint: {}
    provenance:
      segmenter_of: la_ittb
      network_words: 9246
  la_proiel:
    treebank: la_proiel
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1061
      words: 11076
      licence: CC BY-NC-SA 3.0
      credit: UD_Latin-PROIEL of UD 2.0, by Haug, Dag
      parts:
      - dev
      sha256: 6c82b31df2c880039300fe184c60c3258a1ab6eecc2c97aa9b13895d12d2162c
    dev_scores:
      LAS: 57.52
      UAS: 67.5
      UPOS: 88.74
      words: 1243
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 51.25
    footprint: {}
    provenance:
      segmenter_of: la_proiel
      network_words: 11076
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
      - train
      - dev
      sha256: 92f2acaa776994793f4dfc6f230085d8a3202396eae72362e94470c9df553197
    dev_scores:
      LAS: 83.2
      UAS: 88.29
      UPOS: 97.02
      words: 3023
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 68.34
    footprint: {}
    provenance:
      segmenter_of: hu
      network_words: 28547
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
      - train
      - dev
      sha256: 902a3c6434f7fc44102c5ee83213b5ca82e6f2999e7e5ae5de1e3160adcf91cf
    dev_scores:
      LAS: 81.16
      UAS: 87.07
      UPOS: 93.72
      words: 3009
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 62.41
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
      sha256: 581cbc8c1481abb88bfd72fb8383df9fff85372347dd2da41c109e786a345405
    dev_scores:
      LAS: 72.5
      UAS: 78.45
      UPOS: 91.99
      words: 2422
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 66.93
    footprint: {}
    provenance:
      segmenter_of: eu
      network_words: 21673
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
      - train
      - dev
      sha256: 5a7614cf07544e6fe4ddfdbf4e6c122a65afe47b0fd144c0595f6798c41baaf8
    dev_scores:
      LAS: 81.67
      UAS: 85.83
      UPOS: 95.94
      words: 3006
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 74.12
    footprint: {}
    provenance:
      segmenter_of: ko
      network_words: 45009
  tr:
    treebank: tr
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 4354
      words: 45051
      licence: CC BY-NC-SA
      credit: UD_Turkish-IMST of UD 2.0, by Çöltekin, Çağrı; Cebiroğlu Eryiğit, Gülşen; Gökırmak, Memduh; Kaşıkara,
        Hüner; Sulubacak, Umut; Tyers, Francis
      parts:
      - train
      - dev
      sha256: d17231036cc18d03740244b5da239fb67d1643438750ccd856b0d3bbe72bedd9
    dev_scores:
      LAS: 68.07
      UAS: 74.34
      UPOS: 93.96
      words: 3013
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 59.48
    footprint: {}
    provenance:
      segmenter_of: tr
      network_words: 45002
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
      - train
      - dev
      sha256: 34bba1bf80d92bdcbda4f018acecf3f74012bc3b3598200f8108040c459bf8e5
    dev_scores:
      LAS: 79.32
      UAS: 87.01
      UPOS: 93.14
      words: 3018
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 76.91
    footprint: {}
    provenance:
      segmenter_of: id
      network_words: 45013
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
      sha256: b1deee150b2f70f982682896d59ba069f18c5be3f90364566177a59a5415b2be
    dev_scores:
      LAS: 81.36
      UAS: 87.98
      UPOS: 93.82
      words: 1148
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 68.12
    footprint: {}
    provenance:
      segmenter_of: he
      network_words: 10260
  ja:
    treebank: ja
    conventions: '2017'
    scripts:
    - Hiragana
    - Han
    - Katakana
    training_data:
      sentences: 451
      words: 10383
      licence: CC BY-NC-SA 3.0 US
      credit: UD_Japanese-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Asahara, Masayuki; Kanayama,
        Hiroshi; Matsumoto, Yuji; Miyao, Yusuke; Mori, Shunsuke; Tanaka, Takaaki; Uematsu, Sumire
      parts:
      - dev
      sha256: 32d9dcd81292fd01a026d151e1f993990e7ab10a8381c7cac8eb077439f05a21
    dev_scores:
      LAS: 87.64
      UAS: 91.05
      UPOS: 94.37
      words: 1173
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 86.96
    footprint: {}
    provenance:
      segmenter_of: ja
      network_words: 10383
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
      sha256: 2370ca2ce6dcfc65d499bfa95bb5ac9c960866e4104aac5552e72acf0e012e72
    dev_scores:
      LAS: 81.92
      UAS: 87.0
      UPOS: 94.04
      words: 1477
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 75.08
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
      sentences: 452
      words: 11381
      licence: CC BY-NC-SA 4.0
      credit: UD_Chinese-GSD of UD 2.0, by Shen, Mo; McDonald, Ryan; Zeman, Daniel
      parts:
      - dev
      sha256: 5259396d0c7b289878a77838406bb830202074c9d7713c985f35ea2826b9717f
    dev_scores:
      LAS: 73.63
      UAS: 79.17
      UPOS: 94.07
      words: 1282
      measured_on: held-out sentences, gold words, predicted tags
      small_model_LAS: 57.8
    footprint: {}
    provenance:
      segmenter_of: zh
      network_words: 11381
  hi:
    treebank: hi
    conventions: '2017'
    scripts:
    - Devanagari
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: ur
  gu:
    treebank: gu
    conventions: '2017'
    scripts:
    - Gujarati
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: ur
  mr:
    treebank: mr
    conventions: '2017'
    scripts:
    - Devanagari
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: ur
  ne:
    treebank: ne
    conventions: '2017'
    scripts:
    - Devanagari
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: ur
  pa:
    treebank: pa
    conventions: '2017'
    scripts:
    - Gurmukhi
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: ur
  az:
    treebank: az
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: tr
      treebank_vector_of: tr
  bs:
    treebank: bs
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: hr
      treebank_vector_of: hr
  fy:
    treebank: fy
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: nl
      treebank_vector_of: nl
  gd:
    treebank: gd
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: ga
      treebank_vector_of: ga
  jv:
    treebank: jv
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: id
      treebank_vector_of: id
  mk:
    treebank: mk
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: bg
      treebank_vector_of: bg
  ms:
    treebank: ms
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: id
      treebank_vector_of: id
  su:
    treebank: su
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: id
      treebank_vector_of: id
  am:
    treebank: am
    conventions: '2017'
    scripts:
    - Ethiopic
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  ar:
    treebank: ar
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  as:
    treebank: as
    conventions: '2017'
    scripts:
    - Bengali
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  bn:
    treebank: bn
    conventions: '2017'
    scripts:
    - Bengali
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  br:
    treebank: br
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  eo:
    treebank: eo
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  ha:
    treebank: ha
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  kn:
    treebank: kn
    conventions: '2017'
    scripts:
    - Kannada
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  mg:
    treebank: mg
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  ml:
    treebank: ml
    conventions: '2017'
    scripts:
    - Malayalam
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  mn:
    treebank: mn
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  om:
    treebank: om
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  or:
    treebank: or
    conventions: '2017'
    scripts:
    - Oriya
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  ps:
    treebank: ps
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  si:
    treebank: si
    conventions: '2017'
    scripts:
    - Sinhala
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  so:
    treebank: so
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  sq:
    treebank: sq
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  sw:
    treebank: sw
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  ta:
    treebank: ta
    conventions: '2017'
    scripts:
    - Tamil
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  te:
    treebank: te
    conventions: '2017'
    scripts:
    - Telugu
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  tl:
    treebank: tl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  xh:
    treebank: xh
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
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
  max_batch_words: 2400
  word_size: 0
  affix_size: 48
  upos_size: 24
  xpos_size: 16
  feats_size: 24
  treebank_size: 32
  embedding_bits: 6
  treebank_dropout: 0.02
  encoder_layers: 8
  layer_mix: false
  context_size: 256
  context_dropout: 0.1
  lstm_layers: 2
  lstm_units: 256
  own_tagger: true
  tagger_units: 192
  slots: 10
  distance_features: true
  move_units: 96
  label_units: 192
  monotonic: true
  attach_headless: true
  margin_loss: false
  exploration: 0.9
  aggressive: false
  patience: 3
  learning_rate: 0.006
  decay: true
  dropout: 0.16
  training_words: 600000
  min_epochs: 14
  max_epochs: 100
  large_treebank_words: 0
  device: torch-cpu
  muon: true
  bfloat16: true
  balance: 0.3
seed: 1
encoder:
  name: FacebookAI/xlm-roberta-base
  revision: e73636d4f797dec63c3081bb6ed5c7b0bb3f2089
  layers: 8
  source:
    config.json: d66ed8cd4f2a93b358c245e50736fa389ed4f35c0bae7aad0b32abb20c62b579
    tokenizer.json: a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c
    model.safetensors: 6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb
files:
  af_afribooms.current.classes.npz: 3ea23d432aca90e9ba16d01bd17625551505eae48c2e2f2a46a2bd701aa8aa32
  af_afribooms.current.confidence.json: 872a241350edb2a20661888e7c6f75822b5427d2bc0ea1936b9ab8a196ccba82
  af_afribooms.current.labels.json.xz: 753fca354366274af043c4395dc3fc274f244bae83d8f0a3f2846dde43d1b9db
  af_afribooms.current.tags.json.xz: c38fe332e5d0a0cb7d03ba446481cd172ebf449dd43c6aa69c009eaf57822b22
  af_afribooms.current.treebank.npz: 6600cba21187df89cd47dd7e50af489f8e2b53a6403ea273a072e2d55c06eb61
  am.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  am.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  am.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  ar.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  ar.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  ar.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  as.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  as.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  as.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  az.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  az.labels.json.xz: 1947448d9e286e87c60dd7fd62ec8d8291f1d2d3777224a860dc440f2df2e606
  az.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  az.treebank.npz: 89268ce92e7d812935a6500f7000645b31879ede6e3d066497385312988ce43d
  be_hse.current.classes.npz: 227700832326dd8c87a93ead49339702a9a5bc6b222fe3458e072cada1b30da3
  be_hse.current.confidence.json: de6cab36b3b867fc320298ac93fcb680bf19d9e85b1288b3e26bde6065a42364
  be_hse.current.labels.json.xz: ce550d54aef30fb0145d43c6f5dd9fca26a095ea6680fadfc68b95234d6c70df
  be_hse.current.tags.json.xz: 5657b46afa5fe655eb79008f16ceba83701fcd5e1dab3587f49ec0a6eabf5732
  be_hse.current.treebank.npz: 04baf9bbddd65f3bae9b33b156bd44ebac8d8261f55cb068b0957d83c048a64b
  bg.classes.npz: 97bf235ef65f1129f98f64e8501d8550b41e95d356723f5c6b8b2bdd180d60d8
  bg.confidence.json: 15e953a5b8a102444c4565fdd6cd7de17045f83a821fea7b62cfc3ad201fda48
  bg.labels.json.xz: fbf8a212dbb66b21cb6aeec63b2206cbc78aafb8bd0d6e629ae4768eca5fedae
  bg.tags.json.xz: f113b9b721939202ad03606584a9c07e4249e60ca6122ea39fa5c955f5b44165
  bg.treebank.npz: 3cb945a00195c1ac3eea2541f457a35bfc0ed83ef70ff08c2ca257441744fd14
  bn.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  bn.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  bn.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  br.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  br.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  br.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  bs.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  bs.labels.json.xz: f5feee80301c1fce1e6dc8df354421507c2064db28d9941b7500fbdcab42867b
  bs.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  bs.treebank.npz: 595c8c6ae5e681028114179cfc3509381fe47081db4a7caf17b23d4a21723a64
  ca.classes.npz: 8880d0bd29446c080720555ce44d349498bcb21808273b081bbdf77f13414bda
  ca.confidence.json: 4591e819117b9e8f70a13cb6fb4546ceda36a2abeac496de58d6cb1793c6b5ba
  ca.labels.json.xz: b5c7f14700f8913b328459c47bfebf128fe0af8836b80fe4da2edbe32acb9bcc
  ca.tags.json.xz: dd2b1437ba87587c7ad9c78cd21723d9ed89083be2995e2193a56c1f09dac2f2
  ca.treebank.npz: c5776f6e2f640cd0de3410811690cf6aa73579fdff192bbaf03fddc945b3a2b0
  cs_cac.classes.npz: 722c949326acd5a6381689cd35fa4414ab424333606703a14ebeccd4e29408ec
  cs_cac.confidence.json: 3c65105248dae78489dfa43389ab59b11645f5cddb560ffc1c384e73c93cb427
  cs_cac.current.classes.npz: 8cb60c42eb26fd6bd88212e5b1811f45201531e8dad94d3642a6c044fb093072
  cs_cac.current.confidence.json: 168a99f2d56fed19c26f5903354663cf9e38e06654625cc8a246622e7a917c8f
  cs_cac.current.labels.json.xz: eccb8abb63c1fa488d4d5df9b83d1229d116c4a77611a13ce40cbbbe9cc6f3fc
  cs_cac.current.tags.json.xz: 1016cdd7c3118fd51ed39a0620760cc0102a393c121942e7a86769419b1771e8
  cs_cac.current.treebank.npz: 1ca59c13d4d04289daf45993a3d46072d68130728d7a886dd649cc54e26785c9
  cs_cac.labels.json.xz: 91d11cd3c303664e722eb23374cdf361b93175277f2bcf67f2451815a43e6dd4
  cs_cac.tags.json.xz: ebe4083a1cbf99c354aa62a3b8ed1813178cee475407c637a3aac34d4631a04b
  cs_cac.treebank.npz: d8afce8ee18e56e54bbdf6e0fe39f3411f28709f3ca9d5e3082931b197573546
  cs_cltt.classes.npz: 381d7f9ec98daa3befab32921219bcb0af2abacb170f33641bf0bb18ccc54c70
  cs_cltt.confidence.json: 7e0c1e9747d2a78b18bb5020c657e71ec836f705a5b3eb12ff9a8f65e894c2ee
  cs_cltt.current.classes.npz: b5a5ab51b9e0d8e6e814fe10f27e5341e527046fdaf2a7eedf1567dee1dc6e10
  cs_cltt.current.confidence.json: 517f5ee4d0b1172d6da0d3db07d88c04ab896553c11c351da3ee59ea1a065593
  cs_cltt.current.labels.json.xz: 24bcf5c939980f7dd207518be91783a4855db025812451529c5e8935be6561af
  cs_cltt.current.tags.json.xz: 43b365afd4af4a34499b09c192fb7d6da0dcccb3496d4afa03080e886ba2e1ef
  cs_cltt.current.treebank.npz: 6939f7e32429098082a8aa012731e70e6832887422afc61a42ae04bcd6a45af9
  cs_cltt.labels.json.xz: 7a330e3d6d964991f100f7616d6d9c849e7df8d3eb73e91caa9b5b0980521731
  cs_cltt.tags.json.xz: 4b532c74553c3486d73cf06ac65210c033252596a79b05ce078fa749199f622e
  cs_cltt.treebank.npz: b226814331a80f9bc3638d068797f81351bda566c095ccc40210fbb0721bbaa4
  cy_ccg.current.classes.npz: d0fe714ceb2177fd35ca8fe45db543eac61b727a662202f7eb572414ef3868a7
  cy_ccg.current.confidence.json: 0aa3dffb915f926b266464dac7017f3a43209d536ab1bec4910158e18fe35385
  cy_ccg.current.labels.json.xz: 095f406001bde495331c46052a7abbb40caf5c6e74ffdbda77cb165cd3a42436
  cy_ccg.current.tags.json.xz: 6df5ecf8ee2fb82c40b85384b2c7675365e038731e18713ef6ddd71bc5e1e941
  cy_ccg.current.treebank.npz: d287cc982d9505660e09e6fa0c16249a43d594e7b2461bc6d617fbabefbb7edd
  da.classes.npz: 5ecc20b07b9abf3ea34535c5f123744ac2570bd801cfb62bf6e7072515fdcb7a
  da.confidence.json: 3016b6f84a8e3d5450908a37c46cac44a66c65d76661b30f2dce31cc17acb2ae
  da.labels.json.xz: a0a8a8c848e2c2b69563bf1a5f4c31649575ed2dc4483cd365e5db11c66daa83
  da.tags.json.xz: 72bdef4bf1e351cbcc607e342d0da312499d2be149d8c86b6be40fa1b313c68b
  da.treebank.npz: 606964f440c37134d854cf53b10fb4bf6a7f1ca6bc97b53bac9a5d282dc3b02b
  da_ddt.current.classes.npz: cd8b71939b20fbb41c456fafd2f4e0b80210ec8fb83611f98ae02f59067983a8
  da_ddt.current.confidence.json: 2d3cb6baba2583a84956af97f22c373612ac1d5c797c4e4ba0c69138c4083e13
  da_ddt.current.labels.json.xz: 8061731c44ee9a0ba64c9091646815f713855ba17ce89e998412a61ad39c23e8
  da_ddt.current.tags.json.xz: 8f375844b80e308d22d65dd3b6e66422ebfb4c7cf57d44e11bbdc8124b4574c3
  da_ddt.current.treebank.npz: e8686981d896a17e6bd5accdfbfdbca7e54171108f32bd41029b08dda7ca9e16
  de.classes.npz: c7b10f31e5605a121b7e1d434021d775c5228adcabffb07184f2cf67e6758081
  de.confidence.json: dd67e318649563f9b7a603cfcf2784b4f10a4ff3f3acb0f3558d42295887bf9f
  de.labels.json.xz: c4d044c42fced13a5e2f1a1e0ce08710f68ef2177f6f242ee5da371ecc3ce771
  de.tags.json.xz: a4f13b1cc8ccfbff760315b19f500553df0ed6830c5ce8463e751577a0874ddb
  de.treebank.npz: 0e2d43ef8a0aca69063c96bea461630c900c59b2e8b5fc35eae70616c0f724f5
  de_gsd.current.classes.npz: 144eeec76692f93fcb4e1d33d0bce77097fe00d944ad552883c974262f1f8af8
  de_gsd.current.confidence.json: 3ec91a2cf7287e9ec20d3820adb44d3a63bda3c0be719828faea1a538a960629
  de_gsd.current.labels.json.xz: 418899829eca4bc55cd4ae1066ba0f43a0b938cf5856fb1a603f10e2429bf291
  de_gsd.current.tags.json.xz: cab9ccbe03379f8ea548c0d9199efc87de9f82a5383cfc3eb84649cd7b57ce51
  de_gsd.current.treebank.npz: 13bcbb115bacc1baa0290e07289e8498bae230b7793b16a75259ec1109bcad2b
  el.classes.npz: d4989e711df5a981a23e3dc0f6a801351fdc1655d6bdf85965262549af48aa37
  el.confidence.json: 69dabb4c7c6e18ee909acebc784304472dd640d63146a543c443f27296b3f5ca
  el.labels.json.xz: 431ecf5959422c5d7c1008adf7f74a8487447d3a313842caabd87391b2f531f3
  el.tags.json.xz: 5830cdbd955e5fe457cf4287e4d8a2162cc1c569af00cfd352ce1d902260907f
  el.treebank.npz: 84c5a003a0338c29fa14eebae8dc63d8406b1434b377b3887ef698f91fb75bc6
  el_gud.current.classes.npz: b9e05dcdeb4bd14f1713db5fe072f5390577fce0db6db196f5d8f56a0e9f1936
  el_gud.current.confidence.json: bf71cd7a678b757651a5dc93a2a1fd33c43a5a07836bfef64c8484757f8a443e
  el_gud.current.labels.json.xz: 65aae4b65add385e14b94aaf465d1857fac81ad706b698c41753229e721e1b53
  el_gud.current.tags.json.xz: b2e5bbbd83ee356bdc7f2701b8db3719d3bcc87e9ff063a88a886caf4213d1f0
  el_gud.current.treebank.npz: eb273c88a7614fd68c90e2c990a68b97c99d98427addc8927a165d2894703571
  en.classes.npz: b90764933db3db4ed67a40c843a49257135d8b3469fd9b4c4b86f2a3879d2a92
  en.confidence.json: 91f0815ee0c119a9a1e07c1ce9214821fd9a186099ac6c9fd448c1931dac5162
  en.labels.json.xz: ffafb44cff4d4a950e1f0734362a58dca14f491e6a756e9da3dea794e58e1e04
  en.tags.json.xz: 22ee7945ff81c08f01d2036c312ef4f89c88bcabe8eea5d21721512b76abfb0e
  en.treebank.npz: f291bdc9e1fe1b0ffb07e33425ea13ceb76d9674899e550095383e7908e6129c
  en_ewt.current.classes.npz: 08885924422a75a4675a437f5d97b86988aba9aa4c480481fa33e11cdbbc909f
  en_ewt.current.confidence.json: 3d81b9ad6bfa83f0968cb2cfac2deb28953ce87e930890e376bfe190ef6e5848
  en_ewt.current.labels.json.xz: f9bc9602406cb864cc62c5f7ce2517579e59b1abde259ebff53b9f20cb5a64e4
  en_ewt.current.tags.json.xz: c82238903c1960d1855d4ef15490ca46db982aa324318c4c0904946eb8259835
  en_ewt.current.treebank.npz: 15bb32fb8eef106ad4bd573483782d8dadf6c3361b7d52671abd41834f5ed8c8
  en_lines.classes.npz: abc0f17293fb9754cf697c68fec60c255d792ae496735f085634e044d9c1f694
  en_lines.confidence.json: 1e334af4dc2b129bf44d5174701dfb76a34241e79cd4076d1e98214e44beb3c1
  en_lines.labels.json.xz: 152ad0b9e52c09e6caebbb88ca06e8ae7bb308a9137471951a24cf658bc92841
  en_lines.tags.json.xz: e9f145acb146acf5bf5726202401199c06cd1cac3e358581e1325f95024ae182
  en_lines.treebank.npz: 6f1e1c2c15249ce6fc1f62608d1b2e190de3fa0757de977aa84dbd1d082b1ce8
  en_partut.classes.npz: cb0d1b734b136cb40344ca1422b3fc34332258ae0a0b6152abbfdd8d57737a92
  en_partut.confidence.json: ce35386b65c9f793d62d3d76b4daad46dc3f466ef27010ef52ca95223f7b8d79
  en_partut.labels.json.xz: c04462a3248c9d5d03e80b9a778b446fdd28e9fbfdf9282e2e449120f25016fc
  en_partut.tags.json.xz: 497cc0c7515c7b7081bec34e80d990bde19460ddf9332045d2d127838d406218
  en_partut.treebank.npz: 357c68beb3d75cf2d1911f480f6da5960e6f7400a7c3f1e3b831633c48fd0c46
  encoder-check.npz: 500bd59c9c376cc8fb1cca06eea8edc4c23c61cf00528a49878b74521363cec0
  encoder.npz: e2a86f1446bacd71c2468b01a2cfaafd1fbfee1ba5d90156e9ea4dcfcabe234a
  eo.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  eo.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  eo.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  es.classes.npz: 8716c24b0dd5585e5e028e5537057893387853eeabd18e5a54c7237da49c8be4
  es.confidence.json: 2905a33812c1bf483c6b301fc4899cbe4c226f5458cb0901c28bb4f98c445c0e
  es.labels.json.xz: febfc7e9303051e6e0f2859411369c12ddbb384ed90bb974d56485975b6be9da
  es.tags.json.xz: c288b2ee0f2c739c55c1ce51dbf8cb8cbe8d51d4ede39e180aaa59d4fc41cf1c
  es.treebank.npz: 927f01f7d2de849c446210d70fd8f89e5770d61e73d4002f2561f8caba03ce70
  es_ancora.classes.npz: 49050dea5b904cba8c5b261ccf606b30a003b0d614a3ad62dcb83a45dce7a002
  es_ancora.confidence.json: edd605f8ea2f257f35b723692737c126d796f9f263c38727e0b201a005d98902
  es_ancora.labels.json.xz: 6e4ba1b388baf9ab74c300eef4af95e149e79afc74ed4f5a9d0f99781f9f2bba
  es_ancora.tags.json.xz: 6720df07599f6c85f1af7b64add465b9fb315abadee5b0dc8a592f4b18f15b08
  es_ancora.treebank.npz: 78d8e1e7d082443f4397c43645bbf4abd36cd9497d4450643fdc704e693bf812
  es_gsd.current.classes.npz: afc8d7400a386601662e2974a9668ca617f1f4c142cc292307a24f29a90b6cf4
  es_gsd.current.confidence.json: cb7854616e496e7d2159c7b710d0b3ded18e6fd27940886aa37043d316bcb5d9
  es_gsd.current.labels.json.xz: 2dd07d58aa87fa426fb3f0b524b4d0a791aea4d353f4557e23c16c049779125c
  es_gsd.current.tags.json.xz: 6b5e36704f8aa9a51a4931de510d687f3d4f9a9d180259839798d2cbaf7a761c
  es_gsd.current.treebank.npz: 931de61c50d9c5e3104f6ffbe3e84d7d3c83b8bcf42691e3647721083dba5db6
  et.classes.npz: 2ef92c397fafa9263e9420d7902926bf82e27204095fbd4017f4dc80e920ec98
  et.confidence.json: d748d8bb7c009a0d0ff402789c4dc544d611f31c52574916e51e1ab77ee84e7f
  et.labels.json.xz: 4951fdfef35ad8864bdbdf86b2aa722d33877e32be92135518b073b8a43233c2
  et.tags.json.xz: 7b0e383df4b97e27e9acf304d80a699eddc3d962f5552030b94c287c82dad123
  et.treebank.npz: 39373591e16741ca075fdb592feb265ea044776436761730d19e864685900df7
  eu.classes.npz: 37a28ba879daa40289115ca00b755a112c5dc14fbc0ba28bddc13759905f7e19
  eu.confidence.json: beaf360349968169219e9e540354810e71095a7a0c62b0a5153a2336a917146a
  eu.labels.json.xz: 4c744c9724e35c00b3f4d4a23161c49cdb824db5cf26838c65ff926923e6403a
  eu.tags.json.xz: 3b5c8d28e7dbd53cafc77d4bdf8f18ff23beab72587ec4a257b059b9646d47b9
  eu.treebank.npz: 6736a98c5889b8ef7c3ab63f9ebe501268ce828697996c0fe587b4ad3faff2df
  fa.classes.npz: 008a93bc37343b76a2c479c1e549c0173b2248ad8b08c14e0ba5607c97703cfe
  fa.confidence.json: 1f4c5d9e356838391fec9e1525cb598f4d95832a4d9ba7c8628f8bf184e7b91f
  fa.labels.json.xz: 0bbd390b77a479f34896f7e3ed94644b583a1358e345282f0cf8bf1f1fe73af4
  fa.tags.json.xz: d962f976b09da4e6088f9a8268962fd9a51a491442ab549d089f6de341714718
  fa.treebank.npz: a311e9f03184ec8e476254270bd352f6b4c41cd037be1c67d0504293da49611f
  fa_perdt.current.classes.npz: 5845b5879ba05593b3ad99c6d8258de93569aeeca058dd558c3d31d849da1ac6
  fa_perdt.current.confidence.json: 57523921ee899228bc4503a25c4387f84654b0707f7279ed5f648e172fcc46d4
  fa_perdt.current.labels.json.xz: a0bb04a818f1d9bb29d108ebf69045d587a446db400f5a049f019f4025455c13
  fa_perdt.current.tags.json.xz: 641394b9564df78bbc6a53baf2495191a4a7be6376f23664e7183af5cff23bcf
  fa_perdt.current.treebank.npz: 3c1f8a111a90370957542b08af5e9b3e1588baccd12543545b6b74d880439306
  fa_seraji.current.classes.npz: f9c509a4ebce3bcaac5fbb6c8c3c44e4e5a42e2de1fd5d5fb2680b2868229b37
  fa_seraji.current.confidence.json: 73099eecedd871756347c1aea0c877a011623798c65321e3c2c053d27509278a
  fa_seraji.current.labels.json.xz: 8f8e1e3e8db39d1157700ba1053793a7f793972f24c79821f3f8182176541fb7
  fa_seraji.current.tags.json.xz: bef30db69ee710a14aa719952fd5c9c9c1250f899036cafb50f3b557162f8e42
  fa_seraji.current.treebank.npz: 1ae1fbe9f5bf54d2c6184c3c6a602896ee940d123bfefc417d6e74aaf9c843ef
  fi.classes.npz: 4209ffb441a92ff81ca6dcb70b2c5d0601968710abb28c184b8daf58090f17af
  fi.confidence.json: 2aed1a6aabb97cd5b88988ca465ad1dee717ae158c02d9ef5b0e1c0f0770d7d3
  fi.labels.json.xz: 655dbac2f8f299c904411b79df05dc6e27f6682c59037e0ad7fca43ff052bf21
  fi.tags.json.xz: 6bf1ef4a6b073a69acb2fb454d2723bb11bf51f1f7c95101f9136cdf07c7e13e
  fi.treebank.npz: a4ed590612f148476099d6f5c4664f819d4b13195af73c1f131d017a2764724a
  fi_ftb.classes.npz: bc71cf991e2144c198b37bd3b2d63170196961f6dfe000ad187e7a2077f09f37
  fi_ftb.confidence.json: 5cc2f7d90c0c3c48d0f3fc652d992f2a56f3495e206857455daa17a1135fbf99
  fi_ftb.current.classes.npz: 1c19ff53c30956dd69efe04beb81fba285682c8bd1634cecfe4d68c67fd93f7d
  fi_ftb.current.confidence.json: 21dfa673dbdbc1840a3ccd7346c24b02f5235ab3fdfbb4ec8981953a4e2b05cc
  fi_ftb.current.labels.json.xz: 389f7e11f874d6b6f779cca71ecb69e60a5db69b5418cdfc4c9c6b27cae18394
  fi_ftb.current.tags.json.xz: fa96f8ddb96e11e86a38505f354fbfaa0bb8be85ae03fb0273f7a7ba8217956a
  fi_ftb.current.treebank.npz: b76c039ee1646b08553f4e9bee85e6368016ccdd3c8a66a63b47e02c0ca6c088
  fi_ftb.labels.json.xz: be775365f327786a955f830f7cdd68d53042dae676f8357d4bd728663178cc55
  fi_ftb.tags.json.xz: a3b939e12afd01dc6c54765d0bd84428b05cf1d61bc689c6310e7401deb818be
  fi_ftb.treebank.npz: 2a868203f391d29d6d5df8876a01211887dc749cb2b0e7cb304182577867e0a4
  fi_tdt.current.classes.npz: 8315725b37dfb45df9b587bf8ba2596ba0e89c534c7b522ad63457fcba20b39c
  fi_tdt.current.confidence.json: ee2ea304a42adaaf3ed6aa9cfd02a5d31055b4405eeddf19f337136e8f99df53
  fi_tdt.current.labels.json.xz: cc2e7a3c9b605e0ccf6b5b041cf5e458271318234cf58d78bfd1b4d9eb9712f3
  fi_tdt.current.tags.json.xz: 8d7ff8361eef0489980297ab13ebf46ea57152011c52ce44e398a894983cdc05
  fi_tdt.current.treebank.npz: 32742f1fe7ef48fbde7fa15796198f149203e285448a9a079410720412907a03
  fr.classes.npz: 5aaf92632569577f4170ecb6476d9be4ca11a8d6245e7cedf7f86e9e9588c18c
  fr.confidence.json: a5d34f68445432515502bd7f9a38d65530aa395b1fdbc2d259c00c0dd44d8a68
  fr.labels.json.xz: 2fd1ba40138e0f98c2d75ed1d883156598e1db88d038612542e05a7a70a1df55
  fr.tags.json.xz: e0ba6163c2648ff64ceeba8bcbc0cf201e7388f3cc5b4cb91b99934709a820f5
  fr.treebank.npz: 307379e97b496cc49be3c7ad5587284e78e4ce6075c2745b39e9429268def6b9
  fr_gsd.current.classes.npz: ceafdaef20bba440eeb6429c3f4584c4135635299ac2f97722008af0248b23cb
  fr_gsd.current.confidence.json: 4ce6fd3d3ec86c54d11ed30cc7ad3d256caf8ed76ea189d3af303f34a76394d1
  fr_gsd.current.labels.json.xz: 8009f0cb40e4c44bf3761d1949472d5fb4711fbfaf5c44674f95253abea289cd
  fr_gsd.current.tags.json.xz: 074b10929c9e8b36f673cafe8b66f8e2e45b39bcbd84754dacd6d94fc2548cab
  fr_gsd.current.treebank.npz: d277d24f179dc84a8d3e18d974c3afcccc24b49d8cd3c7b9c6c424f3578875f6
  fr_parisstories.current.classes.npz: 0720807a1139b95848dca19f92278968cd2b45661a5661c2bb1db65bd5f9ab8a
  fr_parisstories.current.confidence.json: 5a4988b2c290155d5885046841de66e7b6d13a07dba24ef295ba807bf0957d89
  fr_parisstories.current.labels.json.xz: ca2c24859a662875d8e00efc67c02e3a2e2ce3fc92de87938585d7ef1c1e6c0b
  fr_parisstories.current.tags.json.xz: 2ed65cb42c03cf2732600521a96e1683ea2c3062f1110a9ca61aa0fdff7fba6f
  fr_parisstories.current.treebank.npz: 5cc07ae85397903a61c5cc78242d079e962d1d7da38571b36686672532d0581e
  fr_partut.classes.npz: c8803900f7f9818c0cc3459cedb5b38da29491c3e9e708c22d80f815435bcb5a
  fr_partut.confidence.json: 10eccdf11b9a8b639fa2260f0328ccc14de21c5b665ce01fca2f3c3787c5f99b
  fr_partut.labels.json.xz: ae37433893e8b09888c7e888c0a32f4e91e725992509b255dc3c1848f15342cc
  fr_partut.tags.json.xz: a9b2a6a4bbbee3f4621ae342ea4c287d3d0a01b5fb27d9521ada2ed03c8eec30
  fr_partut.treebank.npz: 784acb6e12d3d7b84868601a2d82a1fd8ae490d297c9d34e651b1286dd536f7d
  fr_rhapsodie.current.classes.npz: 47d58f71f1623d20847b081d844a337a5a30b9f43e1ef379a7785c9d2d5e0eeb
  fr_rhapsodie.current.confidence.json: ff2bf702b3d24888f3e42134886f54c5d46848ffe9cc12ded42b4b27e584d59d
  fr_rhapsodie.current.labels.json.xz: 1727eb68bd11915c657ff9b3b441f84bf96976a3a19a3f57c705075199600ef7
  fr_rhapsodie.current.tags.json.xz: ccc1ca4843dabb8f3c330b560f99a802aa9c6501bc13b818265fd8b47bd1aa05
  fr_rhapsodie.current.treebank.npz: 64df7e3967af5be34d43a542890db38befd1d9dc0426dee585ac179b98e7785f
  fr_sequoia.classes.npz: 0c227aa500d75b0197c9d25eb58f6b6bce492557c167250b1b8f03c181f101af
  fr_sequoia.confidence.json: b3cf6b4af0d0c0735369ed642405bf58dc54fb354f47708bf5d320e1297b4fba
  fr_sequoia.labels.json.xz: 9490a338f155d341b21feba92e638b80ae9133f23d64adc89f777fda9ee39e5f
  fr_sequoia.tags.json.xz: c0251d09c905af3d6e03be208b652d5d87d87681e84dbe9e13644a57bdaa7d6d
  fr_sequoia.treebank.npz: 2a473f00a18af06ad9a3c516127933d914c6782eb07043b40d03dc102dafab7a
  fy.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  fy.labels.json.xz: 5d67c72176271c32c3b38efbf53085bbdf9281e4b7c8ee3ce1635aaf413ce2d7
  fy.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  fy.treebank.npz: 88ff20c19695b5809c1f74567345dff584db72c1a73809632f51ed52762f97c2
  ga.classes.npz: b2f4eb9b5c259978b693e5a7ffae5988c31b8164a61191b45267964869a83355
  ga.confidence.json: be4da5b7623d30c2719d38be9698c335a0e2528e9052962fee6b8999d5ad1a0b
  ga.labels.json.xz: 15ada80fc49b13499ab60401d4ce4997bbc43d6278b5478e4748352ef34d2993
  ga.tags.json.xz: 3e1f885cf76e92c624804aebe51bd63c6ecea5cb819d9c4e764e13fb4ad829ef
  ga.treebank.npz: 0b389a47e5aa466c3d643737cbd0c395aaadc2e4e4384c7ab4a4965a5fc45ef5
  ga_idt.current.classes.npz: 09be1624abc13fbdf48b5088dedbaa80b0b15001c61dff3043e5718ac6e0a8aa
  ga_idt.current.confidence.json: fac68e463c5d9ffa57e8e6e7e961e7513930f6a81d5b05984c1b833e0858ff5a
  ga_idt.current.labels.json.xz: 46b1eea81551d500eb2069bf00b8f3ecee9db5f6b41fe8f88d237a3a50146266
  ga_idt.current.tags.json.xz: 03a29f55d725a6a6433249d52afe51cf366512516c5c6bc50affc57144d5ed1d
  ga_idt.current.treebank.npz: c12cd1ae38a983e4704f30af8c531cb8206a7a923982c9ea55c5c16796d3773c
  ga_twittirish.current.classes.npz: 02b3a8ebbdf84bc996624ac6f2d294571b95e04bfb2ac2135cd665025f850392
  ga_twittirish.current.confidence.json: 8cf9e57bd5b7e9849ffbfe71d23f25e659964b6e329e4005fb8863776a80d77b
  ga_twittirish.current.labels.json.xz: 2948bc1df394933aa33205124c96b47ea820429b0c444b2d03203de759a47717
  ga_twittirish.current.tags.json.xz: 20758d9ae26f370bd482cc037a54e9cacabd3de1c70846ec25f4259650cc1c14
  ga_twittirish.current.treebank.npz: 16313c354923c75ca768aded492d0ad2780394204bfa126314abd979df2dc7d2
  gd.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  gd.labels.json.xz: 15ada80fc49b13499ab60401d4ce4997bbc43d6278b5478e4748352ef34d2993
  gd.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  gd.treebank.npz: 0b389a47e5aa466c3d643737cbd0c395aaadc2e4e4384c7ab4a4965a5fc45ef5
  gl_treegal.classes.npz: 9c7826bdbf423b07b2716a577fd0261d040f468c88a4ca3050a923148aca20ec
  gl_treegal.confidence.json: 09de2ffd2530514051cfcd2da24d938f90c70b0b8b02004cac78e9111bfb17f1
  gl_treegal.labels.json.xz: 06957dac18f5f55fb2ad26c9ac243f3ec1e4a5833585b064230215ba1f5311d6
  gl_treegal.tags.json.xz: 19763e29e6415b8e2c88a388b3bfd25fc1ade143c34eedba1ee2831e4d73c6e5
  gl_treegal.treebank.npz: 8d5906345c96aaa8942b8ac328a1e867a8512c8487c5212a96e7d18abff9ec88
  grc_proiel.classes.npz: f81c7868481581a3016211b82b18196477d5cfe61739c4014c06603dada9920d
  grc_proiel.confidence.json: f1bd25adade03b896dbc0574b9c2316486634b24518ff2ad377217f780d2de59
  grc_proiel.labels.json.xz: 5e48317530eb0e11b958c0ebdd96076ecc44f32eefd71f687358b2454b8415e4
  grc_proiel.tags.json.xz: 30bed203cf54ba907c4a11d36b3eca3ce3ea36e95fd6d51c540f2af4451ddc3e
  grc_proiel.treebank.npz: cfeb3d331e9ea90db9868ff4ba5c11900399a3b6796f54716bb2789e8c0d56e4
  grc_ptnk.current.classes.npz: 925808280e44e26bf2e09a3e01663e84931aa8eeacb14552a47fa9520c8160c3
  grc_ptnk.current.confidence.json: 01ef19e3f492dd4d2de452714caedc77a0efefada17e503f0efdc0aa3d4f2bb0
  grc_ptnk.current.labels.json.xz: f177c1b59c6018b4b4e2998eabd3221e022af85ec777394f4bed1cde909e5ac6
  grc_ptnk.current.tags.json.xz: 1af9d90342ead777acd8c681e475ed8b6da515a9bc4991f67203697770b50497
  grc_ptnk.current.treebank.npz: 1bf269e74f3205ec3c09f852dbf273bc62a2a4e5ffd7487dcb250f761c9734df
  gu.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  gu.labels.json.xz: 61a89163d1562b25e6be3a5ac9862467ff7a25a9f5af7bd2c9f64dff4fac6b21
  gu.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  gu.treebank.npz: 3d6bf8886c34a34aeae3bdbaee67248adc5942e6a5932dddf403efa82231bc2c
  ha.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  ha.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  ha.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  he.classes.npz: ded56261ac6a263d495cbe8f701a937a88042d3e85cd1acd47e13527f538114d
  he.confidence.json: f67d63282db368f973467a27270dcec28973eb4ad287320fa1530249714aaad8
  he.labels.json.xz: b31da7ab7afedbbf40673a5cb5c61236cda086776ab98308acdf6c3290a45884
  he.tags.json.xz: 4b5f7890425371c6bf253f9951a231a47a2e4852a8363e14970f55cca6379714
  he.treebank.npz: eb5985fbb08cec9e777e572f3ad3c8999b3bfc9bb092d73e200fee6a4bd23e0d
  he_iahltknesset.current.classes.npz: 556ae90227f1838926abffa0a9853e9fcf88b799fd315c024460910bae8bbf12
  he_iahltknesset.current.confidence.json: 8b77ad51e95f88c283ddb162b609051d574bd179d677165663630cd9414c4906
  he_iahltknesset.current.labels.json.xz: cde1eea0f757c6a0314f8887f2c80e95339f1d616db5fc0993047ad4a535fec5
  he_iahltknesset.current.tags.json.xz: f26e19fecb8c3f9535d64d0f93b890a84ec6df80523b98657f5f3b90ec19a1d1
  he_iahltknesset.current.treebank.npz: f51a174c2936dd35c7ff4094414dcb6816e594ca9f2744b0d0be71681a5adaf4
  he_iahltwiki.current.classes.npz: 4edb0b168899b3d4123fc859b2c455d959b29c7317e1482581ee2bc4f684033f
  he_iahltwiki.current.confidence.json: 4e937503f35c59eced120c45878f37dca386e75dd8d68b3f518b757487afbe5d
  he_iahltwiki.current.labels.json.xz: 87ad6a40bbf50b39ec03d82f2191818328e8974babdaa010f972d2c95d498580
  he_iahltwiki.current.tags.json.xz: dfdc4d1a81633e28df92a127bc92e659114cccbc5cd78dea81b4a30f03154be4
  he_iahltwiki.current.treebank.npz: 2d9cb912a7925255430d2d011b075e4bdde1bf307858da88dcb9e7ce385e309a
  hi.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  hi.labels.json.xz: 61a89163d1562b25e6be3a5ac9862467ff7a25a9f5af7bd2c9f64dff4fac6b21
  hi.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  hi.treebank.npz: 3d6bf8886c34a34aeae3bdbaee67248adc5942e6a5932dddf403efa82231bc2c
  hr.classes.npz: 898de4875353546048c0109c542e4bbc5f2a155382327ae74bdd27011eec6bf5
  hr.confidence.json: 86decf32db7bc3d9b52899c0aaf7fc319bf6ab0048443c00dc25307fc1544bf1
  hr.labels.json.xz: f5feee80301c1fce1e6dc8df354421507c2064db28d9941b7500fbdcab42867b
  hr.tags.json.xz: 9d0998712bffa015f58ba047e980c1ff058937deb4ce9f2a6a4b38ea05233acc
  hr.treebank.npz: 595c8c6ae5e681028114179cfc3509381fe47081db4a7caf17b23d4a21723a64
  hr_set.current.classes.npz: a0b37e266d6adf16ec88a1762c1850221bcd8fad8e565f94b1eabb9e25535c55
  hr_set.current.confidence.json: d42466ac8f6b6ee2d53c1d194ba64ebf2e36d9956d63c19aca330dac1de2ef25
  hr_set.current.labels.json.xz: 231f9ba2528dbb75c19fe4f07e3f344040667dee390afa1d80d8435404c71b39
  hr_set.current.tags.json.xz: 526211aa18cde967af660ca2de8db6bff5b11f0a7ee108fdef4f61d32bd508da
  hr_set.current.treebank.npz: 6c3ab662bf838e98e177689219ee762cc25b18fbff3c5a186c9b90e9d986918d
  hu.classes.npz: 9eaec35b5faf87ffee50a65fe7e70cbdf15d3dddd3fef8a3df51d0d2a7236d23
  hu.confidence.json: 4f4c30f251e73b10331fc752dbaa997642d86b3b028125d9ef87cd79814dab0a
  hu.labels.json.xz: bf0706c9a47fc1dbb49d90c9e662ce22312a6b44f31e08ddd11279dea3caca39
  hu.tags.json.xz: f2373798e0d2f3f9617483231579434e1b05a9c24038aa193e2b74e79e2e5dbc
  hu.treebank.npz: 1a9758ab0196484e23bf9103ca283a2b86da798704d86bea4059f15105a9c1a2
  hy_armtdp.current.classes.npz: be54461ca8dc69a1254e196e3794a53058a2bafcd79d4b36abdd1f7d7a035e5b
  hy_armtdp.current.confidence.json: ea6ea3d923850cbf08f9a8cc4d19d8a2487e4168724c974e414a351274d59a26
  hy_armtdp.current.labels.json.xz: abe91bf044ab56679c44b7e32e95936aac9886e9678f076ab1562da0f42893e9
  hy_armtdp.current.tags.json.xz: ca179102650abff0620304111c8d3709ff77264ae500916ad5c3ba00cb33a4e2
  hy_armtdp.current.treebank.npz: 105b7da1d2e0cdf78141f7843448a346827eabead0481a51daf6289a530be0f0
  hy_bsut.current.classes.npz: d7d932ce394ea91b3ec96f1ad8b2a2655d8d712e54aa6699fcf6358e9d95a7d1
  hy_bsut.current.confidence.json: 3105f6834296df4ca0e2c2735d41fddfe038dce1af7219937147a0c55baa1710
  hy_bsut.current.labels.json.xz: eba3a2b44219548cb960d7c081d8d4f5fe997645ca301e1f087e5f4bb52f57c9
  hy_bsut.current.tags.json.xz: 8ec38e2d1db92b1f64f9f8bdbcd82305bde2e6d95da07742047dd36a9b40d386
  hy_bsut.current.treebank.npz: 213b5f9db7d8f0ce9289b2df36c449df37573b931f1c47459cc8c3018a582573
  hyw_armtdp.current.classes.npz: da9ff1e7d8d783ebb98956083b750ff38bf07b3ae8899fb2cfa80de1987218b3
  hyw_armtdp.current.confidence.json: 7d3ec29db9d9323e9ec788d00a4eacac0c9978cee8d918016a6d79aeee663629
  hyw_armtdp.current.labels.json.xz: f964aaecacc9eb26f9532434d4aac91d409ce635b7135ec8de1283a17518c12c
  hyw_armtdp.current.tags.json.xz: fe17b843cde000dff9133996bddda93af1975bd5ba30b40f6363dbd9151292e7
  hyw_armtdp.current.treebank.npz: 6447868585128168981436f36ca2c0760a5ea1b8c1ac102a48a577578e85d851
  id.classes.npz: 05ba0b3fb1ff4ecf96d7d117b2942698af5b8729c690ff879884d29e9b48b563
  id.confidence.json: 6b9ab50a46ef835467506b3ba7f3b29a70c034e276459f55e21dcc4fd5ab09ab
  id.labels.json.xz: fe79b2c2ee854bbff73fb37db8c60681dfeb370512c0816e313b68b6ccc51e5c
  id.tags.json.xz: e5754246b64de97657960409286ccacee54f1ee9003754a93355bbedab7c4f6d
  id.treebank.npz: 364ef96d1b2e3cb1a7dc9db91551c6e6cee1bf48a96a799e500b58d1f4df6f07
  id_csui.current.classes.npz: 2972bdf1f7940d66d02a0e19db6577a793f941d27ed8eaef0152436a188710ee
  id_csui.current.confidence.json: 9bd5c8b7a9451173cc48ea2e4fc5ceff2fac92287bee348b98e60f8fad3ae579
  id_csui.current.labels.json.xz: bb42f8641c78708a5f26823b5e2a444be303a0a9f674edf9c8a719701157bece
  id_csui.current.tags.json.xz: 70675b6d9f2f3b9077bbcf677b4f18c15d530a4b049dbbb7349fb50efb1727e6
  id_csui.current.treebank.npz: 2b94224d8ca2a67601c16f0c42df5393856b8bf910429adf946e8ec6b99c70fa
  id_gsd.current.classes.npz: 1d8bceb3f750ae858b872b4ad85be7145bdfd6357e698789da6707c2b216db9a
  id_gsd.current.confidence.json: 714b3edf042dea7170e996854f5d2c5bc3ec44e211ac516f9910d74d9d19fbe3
  id_gsd.current.labels.json.xz: c94eb78d96310cf3dd484685790f9d2df81bb8f49b52da4086b21ff5d65f3f15
  id_gsd.current.tags.json.xz: 744100a3728544a5913eddc9f250b3f9f5bf5e5551cd82ce7cea8389b3cc7dba
  id_gsd.current.treebank.npz: 8206e42a064f6a8adcf41935687f5a52c72f0fa89d8cb4b45ce3133577898a5d
  is_gc.current.classes.npz: 29366bbd820f4e354f2d34e6c4b2807b86e725c9d28d10c66b26e7dcfe6a20dc
  is_gc.current.confidence.json: 69a6c86a1e8840265420f2fb96c48cace3494a0dc9536d71819e23701c5453b4
  is_gc.current.labels.json.xz: 77e31928ca79581a0dd7fc8c73a5af65fbb02ce74d95e38aeebcdf45859ffd52
  is_gc.current.tags.json.xz: 9a5a949f3affe1494122d742557d5cae9b596bf2fdaa76d1cdb525c26de18b93
  is_gc.current.treebank.npz: 64f864bf2d6ec6cccec7ba9eece8a89657fb73259bb2972daf45b07b7ee3b553
  it.classes.npz: 478c5bbb9e0bcb9af6415ca7c4c88daec014ff46b31780335a832043eea7ccd6
  it.confidence.json: 31b43426f841e85bc76bb2a8a0e0f565d551cf1f52b294d90dcd70df62b155a2
  it.labels.json.xz: dcddad2269202c6a1fe4a48b469bdddbfade2e41d07a3a9076de75ed7b62913e
  it.tags.json.xz: 8a39f72bed32090ec6fb7d9e9ae88d30fa6b08edf1ca5248f5bc0200b084ba02
  it.treebank.npz: 873d90d147a50a3ff4a9e415bef539b3d1d9e25779039b936fb57d4203b53ea3
  it_markit.current.classes.npz: aa41a07f2adf0dc0aaebd533d072399718aa9a8f7b50e2773d9c713cca78bef4
  it_markit.current.confidence.json: 33139852390e8ba569a813cf710a430d05f2892a6504ae9429c96aeb2d03079f
  it_markit.current.labels.json.xz: 4e73475dd5eabdc3a7abe7bd027dc89f978b2e7a4a0e5145a67a04a1cba3e119
  it_markit.current.tags.json.xz: 7042168517e5c9dae377ebdc67569c6a15bd9f833ecd4275a36a71e20f587b43
  it_markit.current.treebank.npz: 5307e9ed45e8d7a6accae5c0fe932b75804812728ebcdaada39a341c3043bded
  it_old.current.classes.npz: f2a95e4b77675926d9913cf19c59c84ca323c79a4cd6e9fc27296ada50f1c0ae
  it_old.current.confidence.json: 56971b06ca0ad172570a770447135dae0cf9449e507cf0b2313ce78cbebec608
  it_old.current.labels.json.xz: 6a3a0a9f2f5c52276986d955921f72d4bfd994c1772f60eb644f7f53f50e4d20
  it_old.current.tags.json.xz: 4ffc852b45899db29d21599fa392820b882da902c77cd893bba7b4ae20445dac
  it_old.current.treebank.npz: a2045f8f94969ac1415f4c4e46ec884a54fe0adb4681985cbea70b9700f4ec2e
  it_parlamint.current.classes.npz: 75309eca8bf4efb659f94599483a5f7822517d13d7261ae8a2cff1c15dc5ba9c
  it_parlamint.current.confidence.json: 68515ae85d81a4620dd13e1eae2fe5376ad366aff04b708a8087eb5f686285f3
  it_parlamint.current.labels.json.xz: e4baec52fd112bfe7561a010971147934fe8c798a15a39ee7f9ee8276907dc9b
  it_parlamint.current.tags.json.xz: b684e4449ff8711d9231b24b7da91dd763bc2006dee4a6d4372c9d3f8ec1c51d
  it_parlamint.current.treebank.npz: 060d16eb22558fca19191dcb526aaa18094ab91b2e438d460d1b4504800473c9
  it_twittiro.current.classes.npz: 8152ae50dd6576be2df8fafded77659a56490a61df2e951c1b907dd7d0d51a3d
  it_twittiro.current.confidence.json: 2497c150fe634ab856b18339ced10a35f01082e57b3e140363c8611a67739c55
  it_twittiro.current.labels.json.xz: 38ce3643b0551f7ebdf019a3dcfcf435c1eb3e7c2d5bb5dcb1e80f96b282597e
  it_twittiro.current.tags.json.xz: b7ee7eff69241a24a6baec72d59b797a6cdb0dec9488b752cd4b5a529ec9e13f
  it_twittiro.current.treebank.npz: 9c0b0854b6f731795ff98c8795cf3fac26606e50e0d289d1ec5b4763b9f5bcdb
  ja.classes.npz: ba31efebb888cbe96d1449e8a4ff5d7c60809369820b0954857e4d7784b879be
  ja.confidence.json: 3290ea88752601eb07a6d077f629f37a55a8dc987787c65f65303111b5e66d46
  ja.labels.json.xz: b8b53383bef0ce993279357d0a89516084d00cac94745430607c4a581ef10f90
  ja.tags.json.xz: e88f0db6de91071e856a79dce0d28943e6e362e5be67fb72554c231c822ac4d2
  ja.treebank.npz: 5b1f38d95aa89c99aa38e4f3a58d2a565730d16a925e4e6343deadbdcd98038d
  ja_gsd.current.classes.npz: 7037f9e0925acb267c1c2a7935a490baf540c493110498446dbb11aa978f5657
  ja_gsd.current.confidence.json: 1687169fe43944e1282bd0d14fd14022a13729515768db807b6dcb7e9768787c
  ja_gsd.current.labels.json.xz: 461a0b57745b6bdf53bc2653e29419e654ab2246362e31c1969fd41f725a782d
  ja_gsd.current.tags.json.xz: 8ef156a21272d3f170c49a22353ef0ade424c89ef09e6576b013098828485b7d
  ja_gsd.current.treebank.npz: 0d0ed7acf70ca00e2451aefa26490b4ed3ef5c59db143b5cc9d32e5ddd6bdecc
  ja_gsdluw.current.classes.npz: 7d7c8ac80964ddb26e3649a2910d56d9e93116e5ea9b803e0a9c7de2cbc97e61
  ja_gsdluw.current.confidence.json: ee884045c605f15d4c2aa5d788acbd1dfa0772b5aab64132ccbae10d17c3b42b
  ja_gsdluw.current.labels.json.xz: a2dd2b2c2d0e9bc6501227e38f43ab9271021d84881388d4aa70e11d2f99019e
  ja_gsdluw.current.tags.json.xz: 2963978eeaa0ec22e46cbdcabc16a1018fccb2278429cf5893bed1997374bcd8
  ja_gsdluw.current.treebank.npz: 87c77cd125a077abefbfcc2e7f12a769c2f4b4d2de3e818a1b0f72f47f90321f
  jv.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  jv.labels.json.xz: fe79b2c2ee854bbff73fb37db8c60681dfeb370512c0816e313b68b6ccc51e5c
  jv.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  jv.treebank.npz: 364ef96d1b2e3cb1a7dc9db91551c6e6cee1bf48a96a799e500b58d1f4df6f07
  ka_glc.current.classes.npz: 13a8d206278b1b78edc55c5d14c16f1f5b851925fda8afe9e4ff6a351cb0b9e9
  ka_glc.current.confidence.json: 2574c4f4959eabf7cee8a3bb2091bd8a62f0e5b4f4078b5a0ef2461131d35d06
  ka_glc.current.labels.json.xz: 5fe58591fec2de5a38df786212822cee290690f60e3fb979135b47d6554158ea
  ka_glc.current.tags.json.xz: 3265d482e2030e89abaf6e26e6ecd035d78c9d8dc7a178754938a027143b28d1
  ka_glc.current.treebank.npz: 1647bcec40a3c407ba19da439ad4c17864a70fd915738e38516d59485c8fecb9
  ka_gnc.current.classes.npz: e3e2c8f0651d405686970b12e26f0a3b9991e14d78306b295fd44b2d440f3cd6
  ka_gnc.current.confidence.json: 7a692ffa8ae0b7f8714af0016df1862ccfcf35e6d55b721e320dcd2a5168d166
  ka_gnc.current.labels.json.xz: 071451df0aa67fb667c535a077616b900d485a118bfa37664e0f46b8eabc4952
  ka_gnc.current.tags.json.xz: c39c2fce4c8ae994c328876901d96b43a4a34f9b1a1cdbf40cd65008bb9b2672
  ka_gnc.current.treebank.npz: c054a1afa21a0f01bb3d832d0daff26b6ec2955833387f66a9931157aaaad4ea
  kk.classes.npz: ab0d392b93d1deb6162ff43e60168c6100f883a356a8a887decc1e33eb8ff330
  kk.tags.json.xz: e77444c7b121e3a54f2bef2f5432406ce74d74a911ced13cf04c1cc14eeec629
  kk.treebank.npz: 004f094e1b2ad7207de497e3c2eb045a42e099fe7faafca056edf0c57489ce7d
  kmr.classes.npz: e489d4e522f9f26e2cf5ef1a74b238adde6dad625a2183742fd2f9268ef738d0
  kmr.tags.json.xz: 00250d047777b62c260dc334842d172fbe3838ed7ddcd1c4f17c35b978c0301a
  kmr.treebank.npz: 618b90ab33ef70daa6c17b4f46423afc38971b112be1ecd614891562741dff1d
  kn.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  kn.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  kn.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  ko.classes.npz: b72a7e49e23bcc4af5a54d4c1a518861bbe5b20c8d502b7e3f6ab4f2fd481e94
  ko.confidence.json: 6f624598b8865b0aad5a905b5d67d4f454f5aaf43cbeb8d72200c3fe90f96f61
  ko.labels.json.xz: fe7415ff57e5e8af1b42aa5e105a5e427c05017ede3b503b57368202b051ca28
  ko.tags.json.xz: 2917c3db5cefcb7bd91d16c1f5b120d45fbf4255ed15182f21ac8b7badc8f963
  ko.treebank.npz: ef65e4200d5b2bd0d969ca4495a873ff4fed7ff470d82d421d8029404ad15736
  ko_gsd.current.classes.npz: 6ba36e332d6ecc490e74fc16fd7910bfaeb867cfe6d7155af0d7c69b8a3f785c
  ko_gsd.current.confidence.json: cdea0788e50b2c11ee22e2fb1c2161555d26cb638fbe11e29b39bb31d78e46c4
  ko_gsd.current.labels.json.xz: 4af5bdd1e0d7732ad6e05934371f5d695ef7eab5686615db7f944a2aaaa958ae
  ko_gsd.current.tags.json.xz: fc270d819345a2960a71cff011745eb9bdab5aa3088b3c923dc1901274555d16
  ko_gsd.current.treebank.npz: 412edb79c1ae0b981ccc46b42c8b45371dc8ac2d5780e8324c9e57f2c7c08c82
  ko_kaist.current.classes.npz: 983d3fd8df0acff5ef5139446593432b6884316b49b81b3579f143535f57e5e7
  ko_kaist.current.confidence.json: 974268b23a8d80cf5f28b4f90f7f50d2949bad6d16579b46c67f47e92fbb5616
  ko_kaist.current.labels.json.xz: c54bfe6865f1431c48b6876b08b0223369d7f3199ca8c0db82e7df02a6dca7f9
  ko_kaist.current.tags.json.xz: 4fae95af6fd7448549491191909597e0b8f000d5032c1bcb27349e60255f54b6
  ko_kaist.current.treebank.npz: 3d001597d3a645fc38c5b2d3bedcbbbaeaf0e1a8d43bebb85dd9cdd1c260d719
  ko_ksl.current.classes.npz: 9351960670fbaed795ce235bd59fcafdf89a740d50d7edd4a563a050bec6d06a
  ko_ksl.current.confidence.json: b59b1c38bb906c1b510d6a0337ac76fa2866862e68507bc2fa963afedb572517
  ko_ksl.current.labels.json.xz: e99c9794cf893dea653e7390f5fd70fc15aa68fb7ab7dd5a6418fa2e12c66385
  ko_ksl.current.tags.json.xz: 87bc8641e60c06c24731c8c21f541860da51d08a0cd7ea840a943ab1fc7ecdfb
  ko_ksl.current.treebank.npz: 7c310012aa666fadb22a1f030b2f03e049b08ac7fd2cf9b2e6c5ff621444589d
  ky_ktmu.current.classes.npz: 2ab5e74f170de3286b7c0b7c5ad984c34a78bd923ae3ca52dbb4fa95e8baee2b
  ky_ktmu.current.confidence.json: bcfde6cf9f8a2bf0f34e4ce8d980ab852d28648819f25fa9c418962a0c97babe
  ky_ktmu.current.labels.json.xz: 94e18b311b583c300d9aebc6f3773dd48e34455b69f8e2d1ff000f2642db10f3
  ky_ktmu.current.tags.json.xz: d844c85cd2b78a6cad770c1ad23f56dbdaead011c2a43be40660390a2c3d1e2b
  ky_ktmu.current.treebank.npz: f7c9789d06202d530344491711ff10bcf294c9e6a204da556a6615f52ae7e8ab
  la.classes.npz: f360c90d112eec865514a20e5b92d923f8cc2cc8abf440a855d6934ae5abe1f8
  la.confidence.json: 40ea233179964409b5bd6c465f0af7541abd2b2e0f0ae572a7dc6cd135a01e28
  la.labels.json.xz: 106c30ee90334599037edbdeec819ce38b6fe858f500f4f30aca74ac7e2a32fe
  la.tags.json.xz: 277d58dd3d25b1e550c2320a2061ba8149a156c7dc005aa3139d440537675a86
  la.treebank.npz: e7c57c202d87bd563af9a9835ae1bb50ca68a5867b7797fd9a6a81061e235da3
  la_circse.current.classes.npz: 4fb8542cbab3cdc2519a909ced1f661c7d10f9bbbbc6ac746cb7ba98802f4762
  la_circse.current.confidence.json: f89a3407270863c5bbe28bd47c806327c22a7234a92cb155eda3985a99697ef1
  la_circse.current.labels.json.xz: 7d897ae0b1cc2ba9762bbf83c79c094db8a2abd97bcc562c19def23495abec6f
  la_circse.current.tags.json.xz: 753c012886dbdd614b0410a9c6873ba2105951020381b3c93ce01e5d0c2e5c92
  la_circse.current.treebank.npz: 967946f807aa294711f004c8aafa1d68fc89134832e809bdb35328dd65a84525
  la_ittb.classes.npz: ce1ba0617ac9193591096a38b9d5443d5b0118245136980c081d15bd72af7879
  la_ittb.confidence.json: 7240436ca503249bcf40a48ff9f068d508edd771cd55df9fb3b3257d20523c0f
  la_ittb.labels.json.xz: 4988016e364b8928808fee581b5ba84c089024a3ed22203b55f482b59652df1d
  la_ittb.tags.json.xz: 27e7cd8cb70f29d4046412587cce139008bffd7d00623e5fbd1a31659ef08570
  la_ittb.treebank.npz: 5ed63840535aec708cf9c6edad5669970ec695fe0536b2d0964254d820aa8069
  la_llct.current.classes.npz: 72ec27d3e1adc574f2575d3566883673b60f8ade4d69ba0f009fb91c1cb0af4c
  la_llct.current.confidence.json: 60b1ffd7ba5348b27d41437756975cab5f18f8614e0277965736aae3160048d7
  la_llct.current.labels.json.xz: da0cc42e7d47635861fd420dc4633617489fb6b403cfa3de5c4c1a622f2aa698
  la_llct.current.tags.json.xz: 5dfa3577c29bf45028eee5c53b79ecfb34fb74c7fdb99a10d59b3f4ea25067b2
  la_llct.current.treebank.npz: 6eb087f9291b11f6f0949affbb624960f93250915bfeb252b8212d40076edd25
  la_proiel.classes.npz: 7319f9092fe92dcb7034d9123226afba084d2838434e93c233aee86173a76349
  la_proiel.confidence.json: 4057c6a43672f3602f17545f308214a5d22e48da82ddaf6fe3d0659553a5860f
  la_proiel.labels.json.xz: c6068c72100e7d9d11d54a836ad259f468ea01c5b89fc7afb8cd9f23705a39a5
  la_proiel.tags.json.xz: c6de288fe6ea572561c5ef7f29443d3a252aa230f0cb74e5b524bdba9fe39484
  la_proiel.treebank.npz: 43cad5c4aca5b982786f1e76f1cb444b92bbef0b29d0135a0cd18bdbcc3c5e62
  lexicon.json.xz: e6a6b3bf718d31a4f0c3bc384e93f46269b6412854ba832b8bfb9c0b0be1c994
  lt_alksnis.current.classes.npz: bdb0198d1b2d7376765529a936769fc64b1a776997a3b3ba8e320874974c675d
  lt_alksnis.current.confidence.json: 30341345ce547ced5cdf14428999bf81ce61dda65f4d9af5e327dd3aa303393e
  lt_alksnis.current.labels.json.xz: a6660ef8d3bb9765b801c37cd7189a438461796081c0524618c580422ff2102e
  lt_alksnis.current.tags.json.xz: 731e7dddaba206fd71e3f730a104a5ddd37c5ff283280b9c50e65ccddddcc756
  lt_alksnis.current.treebank.npz: d1c0a5f4dcba234a165b55c257827d3927c28dbfc6b975250ec7447a54b27eca
  lv.classes.npz: 843a0082887d724bea0dfe3e2fd2f0d4659ea916e2457fcf551b828cff9307b3
  lv.confidence.json: 0315c5b44903ca80f00c49d3135bfa5fbed124f5a299587a036f2f032bb9ce25
  lv.labels.json.xz: 141398445c891c8368718cdf460985bd678d17d4358a972d3ac12e885319e07d
  lv.tags.json.xz: 1616bd141a9addd952743cf46c33c2d80478d1dcc5620312a4b7ab9371723a1e
  lv.treebank.npz: 0d382b6bbffac079a8a434760358217a1e740cadeab8576be2b57784c89de6e8
  lv_lvtb.current.classes.npz: c219a70441a5f5bc097bf6095fb2205a7c2068c8025a9a36455373c95318af2b
  lv_lvtb.current.confidence.json: a5404c194405de92f543a9ee268bcc52635b51268bf745d381602db1f79f4abe
  lv_lvtb.current.labels.json.xz: 2dec8009525af781f228872a59591c3bd4003a41d5945a4d6101c699499fdb52
  lv_lvtb.current.tags.json.xz: a7f1644815fbfbfac3550f182ccd6cb1e45aa82d7d70260651dc9e747aef78a7
  lv_lvtb.current.treebank.npz: f9a0f380caad15bad68042115090480082af2eb0c05b963f61443bfb0d2d4ecc
  mg.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  mg.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  mg.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  mix.npz: 78540744f35d62942fdf80a384ff95d3de2da99a67f4698da15021bcf9a67c64
  mk.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  mk.labels.json.xz: fbf8a212dbb66b21cb6aeec63b2206cbc78aafb8bd0d6e629ae4768eca5fedae
  mk.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  mk.treebank.npz: 3cb945a00195c1ac3eea2541f457a35bfc0ed83ef70ff08c2ca257441744fd14
  ml.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  ml.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  ml.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  mn.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  mn.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  mn.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  mr.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  mr.labels.json.xz: 61a89163d1562b25e6be3a5ac9862467ff7a25a9f5af7bd2c9f64dff4fac6b21
  mr.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  mr.treebank.npz: 3d6bf8886c34a34aeae3bdbaee67248adc5942e6a5932dddf403efa82231bc2c
  ms.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  ms.labels.json.xz: fe79b2c2ee854bbff73fb37db8c60681dfeb370512c0816e313b68b6ccc51e5c
  ms.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  ms.treebank.npz: 364ef96d1b2e3cb1a7dc9db91551c6e6cee1bf48a96a799e500b58d1f4df6f07
  nds_lsdc.current.classes.npz: 21231792bbbd1b2b9ae92a37d17b3c4bc87dde3271d382884fa11a41a27a8d9b
  nds_lsdc.current.confidence.json: bef1f8e3b2a5441872c170cab7ea65929dfbec936f2b55f1a4df63564c296d64
  nds_lsdc.current.labels.json.xz: 12c5f5c238eeeed87498e115d2f7e1f1560605a525bef7adb18c273f14ffff6a
  nds_lsdc.current.tags.json.xz: 865e2ae38a976805a0a6d2e33ecc352b6a2d0155e4e3ba08a960414c0e95ee0e
  nds_lsdc.current.treebank.npz: e567003b26689ae8976258c41ec53f61366c3bec2622993cfdb412cea9f7f9e6
  ne.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  ne.labels.json.xz: 61a89163d1562b25e6be3a5ac9862467ff7a25a9f5af7bd2c9f64dff4fac6b21
  ne.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  ne.treebank.npz: 3d6bf8886c34a34aeae3bdbaee67248adc5942e6a5932dddf403efa82231bc2c
  nl.classes.npz: 42db0d8da83d7bf62e262b07ef006a7e6be62f0ae13d5e78b946fe23476834c0
  nl.confidence.json: e0ba686cc912ee5d0fa65b4ca9ce7688036dfea03c78ae33c24b063e18b407f9
  nl.labels.json.xz: 5d67c72176271c32c3b38efbf53085bbdf9281e4b7c8ee3ce1635aaf413ce2d7
  nl.tags.json.xz: c4e111f666f6b4bd523820b9dfc73ee5c0138f00eb0f44289030ece0b534e2f1
  nl.treebank.npz: 88ff20c19695b5809c1f74567345dff584db72c1a73809632f51ed52762f97c2
  nl_alpino.current.classes.npz: 8154e8b9cc7c79496849b3e3c0a39e9d174a8fd6175ad78439e980a683e47fdb
  nl_alpino.current.confidence.json: 32d88802ec3b5860df8a49d777103fe58fe65fc7c6fb28e7ab9a572e31c06367
  nl_alpino.current.labels.json.xz: 4ae9c23e563418f58360979f187e100b09a20ee2044682ed28f8bd661ae04b67
  nl_alpino.current.tags.json.xz: 74df99e66d06a1b494a2f190cd9a8357e6ece36869f3e0ccc590af27abfb7880
  nl_alpino.current.treebank.npz: 986d4538f829affb2276481680810f19619f6d6ff966464201124713c4d571b1
  nl_lassysmall.classes.npz: 12c3d2583a3bfd379ba08e72f0fc91fdf77f0a98a2ab56b5ddd60d9b0730f317
  nl_lassysmall.confidence.json: dc3a474fdc0e59963a8a281ec8cc0cb7c4c1a095ee62fbdc9b11d10c49cce1a7
  nl_lassysmall.current.classes.npz: 8e07bba7ae979850d3d6dc0594ecbbad5c91ef9b2200a7232fdd1852df7f83ac
  nl_lassysmall.current.confidence.json: 85238ccd69790289022430853321871e26e3af64b2af24d4af38a7f16efd4fc5
  nl_lassysmall.current.labels.json.xz: 1b8b8d3a468e9ced7cd4e943d7e4352df697980c53178f5b88d149434f925bee
  nl_lassysmall.current.tags.json.xz: 3bb8b71e51030e5032102be308c9f87d68313ee6b7e4e474f069dd2de0f9f515
  nl_lassysmall.current.treebank.npz: 37a869ad21cac12ee379602fc77aff271408aa348276f973d09f3a46074e6595
  nl_lassysmall.labels.json.xz: 635db9b50f547a0dd05198efdf46cf4daa0b1a699b58a7e9e00c57a93a0a3d47
  nl_lassysmall.tags.json.xz: db8a0df0426f0f16091dd0c58023926317b8b53fe5d2cd477232d7e9d06c7223
  nl_lassysmall.treebank.npz: bf827521be286d0f363dd322b0fb8cc13360d532fb2e59612f887bfd9d8ab920
  no_bokmaal.classes.npz: 75144f359454e7d154e78de787bb195c6f8f2b03f29c650ea3b3cf0df84c9130
  no_bokmaal.confidence.json: 13e4c0813abdb491352d939b2d38283f8d484500d4a4d3b3c1f5ede8e4f376cd
  no_bokmaal.current.classes.npz: ec9b1d4438bf8918ebac2d35aa160af174290f0f2b563dc81855637efadcf343
  no_bokmaal.current.confidence.json: 8f20a46ecfecca9a038f8ebb41c4f579befa4b7edbb7000cd03f7fe39f6efdfe
  no_bokmaal.current.labels.json.xz: e5de49ff85fa43f0b752c9eea75776d64fa29565824232f78f1869b03967b8d1
  no_bokmaal.current.tags.json.xz: 1f1786029730e68fc7f2e370268c29aa18f4045b71b88b9b0ac87e708e2172a5
  no_bokmaal.current.treebank.npz: b278ce48e6ccf39e8a723973a12b908799cf089ba6eaa04795602b0ee425794b
  no_bokmaal.labels.json.xz: 2dbe2724b02b8e02150cbc9a46bd89e8737e1b53809976e78c15f32e68e81add
  no_bokmaal.tags.json.xz: 8eed096a7c30166644524de2f02325caddeb2406ee205f2e1eb61a61e65b34c0
  no_bokmaal.treebank.npz: f21a72fd57d817eedf9b1822ca781ceda38daff4a0d561d3170ca14c243a71b5
  no_nynorsk.classes.npz: 5ca42411fd6f909b1f9d91e5b384c31609790e99485f1825a0882808924591a6
  no_nynorsk.confidence.json: bbe11154c61b66110472886d06a98509d6f768826b19f6f37bc4077378a7661a
  no_nynorsk.current.classes.npz: ad453e2c287bba22fb1a98062413133052c44baa2535a981f6e2ba29461d539d
  no_nynorsk.current.confidence.json: 5e1cc4224d7a2fcc38d91ad91ba621075615c929ef5a7e35dc85983db5ef5675
  no_nynorsk.current.labels.json.xz: ab4d09333a8c9123d20c9d7a9eae31b63f28befc5951d1ae8febd55937a06722
  no_nynorsk.current.tags.json.xz: 8d037fe2263f33346e2ca8ef00dcf2cdf73e4ad59b660abc88a3a28e7d241d77
  no_nynorsk.current.treebank.npz: b9607fa3a09e32552c3817523bf2fbdb9024adb29ec2c823905b0c24c2b90870
  no_nynorsk.labels.json.xz: 11fb8633d90389c4c6719fade60cc364dc20374b3ed043cff347353fe4adddcb
  no_nynorsk.tags.json.xz: d3bc38ce041f3a3368b7f1fe74dfc70da033dcef2fe80220bea13a07bf0d7241
  no_nynorsk.treebank.npz: 05e7c9639182acd69bdb87bdae16aadd78ba8241a2506df1ad7c33a3b2a52c4d
  om.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  om.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  om.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  or.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  or.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  or.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  orv_rnc.current.classes.npz: 0c8633dc825789bf001b9e0681b108bf3834ac2ee3fb7b83df82a2a7494d91dd
  orv_rnc.current.confidence.json: c0ba60d25f91e4785aaf9297a41b6e95e757297e023a28cce45c030013cda7e1
  orv_rnc.current.labels.json.xz: df19c3b4386b20ad81df993869076eceead4ce3c7744dd2f6e75eded111d9cec
  orv_rnc.current.tags.json.xz: 547efbaed9f81484874023a2090a611f4ac1f83d0a48906dd7fe71b6578f02fe
  orv_rnc.current.treebank.npz: e5990abe7a8a61ddcc5100dc4366a3fc64cd048f57d03acc9ec888d47f1b1694
  pa.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  pa.labels.json.xz: 61a89163d1562b25e6be3a5ac9862467ff7a25a9f5af7bd2c9f64dff4fac6b21
  pa.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  pa.treebank.npz: 3d6bf8886c34a34aeae3bdbaee67248adc5942e6a5932dddf403efa82231bc2c
  perceptrons.npz: 0a3ac9d9665367804b427fa8781fd40ed9e7d3f4cfc46e7fadeb468e4f286b82
  pl.classes.npz: 4ab5fef8b51bd46a3191fd34f09c56a8fbf53df626712f055fceffbe36ab81f2
  pl.confidence.json: 9d864a40ca79bf680adcaedea1a0bf19fd4f00036fd53cd74e9fbdaefc2925fa
  pl.labels.json.xz: dfd79b0e7099e83262e5be6e592e5c7aee5f0c3ae027d037220dc5ad97e759d2
  pl.tags.json.xz: 9f3e78eee909db59c31ad7d8bca3d8fdad2257d1ae671034a8f2ffb1b44bceb3
  pl.treebank.npz: 2977ca605fa6809f9ee4aa223f8944d25ca1c47b57f72e64920da467e10732f2
  pl_mpdt.current.classes.npz: 6c8d03031a7af3dff92d08ccd7a3bfa39daa3bd7de21a58694710e30fc0195e7
  pl_mpdt.current.confidence.json: d8766e6e743ce472f4cc84057af7b29f47882a8057d6d79629cccb6f6ad8f82a
  pl_mpdt.current.labels.json.xz: ecdcc43083aa6d085fe7e4c8152a3c78607f03d40164df5035e59ff98e3d9646
  pl_mpdt.current.tags.json.xz: 6f79cf14db7499dc099ba02873aa3e3570ce272549f87d722025c4ae0041a280
  pl_mpdt.current.treebank.npz: 83e4ec8d7e169c004cfbcf30fcf5d53e14580deb12aaa1db9fe127f0662bec9b
  ps.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  ps.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  ps.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  pt.classes.npz: 53b38f6edf76673e1d79fd50ffdd9516f4875a6ca36e8f2d5cd54051b99ca0d7
  pt.confidence.json: 00e105b87bc95ad8c99e2493ea7e15823fb3038c9fb214177e00c3f8fb818b30
  pt.labels.json.xz: f543cff05e1ca96ad980dda6e545b1ab6d174b0b441d65dcb151465bca52dcb4
  pt.tags.json.xz: b1456e9fef16498981471b5b6ea267ec1f8d701dae8a0fa1ff67633220e9c32a
  pt.treebank.npz: 5142c5bc4e0e708ae9dc5f09f2a63ef79204b7abf5b78b755be6789c50d9a109
  pt_bosque.current.classes.npz: f4ff3e66bc67acc4050c3c81163f83923501d7cdf35e282a4491ae18f4ec8f0f
  pt_bosque.current.confidence.json: a0d232877978f1bb117c44ab2b1479193a86951e6b2de7df4d27e34ccd0155f5
  pt_bosque.current.labels.json.xz: b99ed36dd4bd5ff254de3015724a4532f85dd2306079ac24b64c50e9508bc5c4
  pt_bosque.current.tags.json.xz: ce0af2bd1e94873e3fb5b337cf0074c6253a2975c9e18d27c4b5219cac2de7b5
  pt_bosque.current.treebank.npz: 2b37b6ca2c3b5e67eb3da649315665be9f0e5bd9c92babea5f8122f5d4561e01
  pt_br.classes.npz: 077206f8cd24893bb473795d3f6a749a9bdfce5a1ff124e91801bd2d7d67bc47
  pt_br.confidence.json: 48ae6df1d35d91d2bd799bb2e8ff96fee29d75397976caa48c6438e6d2432143
  pt_br.labels.json.xz: 9b457a55018ae7ed5b4883660fd6393b97a83b08d63a1bf684cdec18cd950b5d
  pt_br.tags.json.xz: 98204cea4aabe92a2abadc59052051f00fcd84fdf49bb7984975eb3d01e4b738
  pt_br.treebank.npz: a920b2f94f127e4bd55ecec6ad7b9eac095d31a3cf703e651a28075785588e53
  pt_gsd.current.classes.npz: a41d06cb4bd22b53c712ad4820a6cf0daf5f418cb267ab7d57b1f0a4c540f78b
  pt_gsd.current.confidence.json: 5b3e1a050b40aa178cd6bee1e28134a2b334713919e77e58b64ec034a93d3955
  pt_gsd.current.labels.json.xz: c25ef24780f2e34e3673e0575dd2f9870b5480319c23a5fd2aebdecdf35bab40
  pt_gsd.current.tags.json.xz: fd3140c794517a99856c9e70badc83793363ae5bd61e2717d261d2df9e6d0aea
  pt_gsd.current.treebank.npz: 09343e74041982059934128883783bbe716633514ea1fabde7c84be71ba117a9
  pt_porttinari.current.classes.npz: f6c066e7bd8fd1d79a4af2a17630d91ed6a284440b7efd6d2b53b128aa3b892b
  pt_porttinari.current.confidence.json: 6577982a417b49dc814a67dd2b408319ba2dd52a6454e342746f080ed5a49a11
  pt_porttinari.current.labels.json.xz: a3cccd8931706d5aa7044736543235ac25d21f6008dcb375714bed4dc6d6c513
  pt_porttinari.current.tags.json.xz: 61128d65c5b1ba6b4340f9c3fc9312fb6fc16105d4c02d5e780c17d37ef17306
  pt_porttinari.current.treebank.npz: 5e1979129b2732f6e6e77491368be686345a421b953b800bfecdcbdd3e2b2e73
  ro.classes.npz: 9f1d4861506d27e9798d24737f46b3db3cbf879a4b371cada29ea41c44b4e1e4
  ro.confidence.json: 8612ad335455c0871a5dc83cad730270abd229a1d2e96c165354c386ea10ffb9
  ro.labels.json.xz: 1ec89127509793f8740f1f756638dcc63f5e21f54022ee9fbb2cc6d44978b448
  ro.tags.json.xz: c7d7f8f8097246f1cfb477c5fa016d5e4a88c3868abf241a8c9af01479df959e
  ro.treebank.npz: ae71ebfd6eff0153c2c1eb48b03652ef0e7d376c7c12929323bfa79bf0a817b7
  ro_nonstandard.current.classes.npz: d64755db5139cf31314f9d00ebe5c74a4c5d1d32b91ff28f25d67acedfcb7bba
  ro_nonstandard.current.confidence.json: 0032717bc6e3e85464f8a6a11040f4aeebb05a87b9a5f60ac551f7cde610729b
  ro_nonstandard.current.labels.json.xz: d5fffeed40b44a68e2740040f2ed36fafc8b18be0c438c66a93af555f0557942
  ro_nonstandard.current.tags.json.xz: 7db8d5022c162929d64643a7b00ae5978c558845c81db2aec25c0fe21c9a764b
  ro_nonstandard.current.treebank.npz: 5920e35ce5846f6de3deacaa0bd58a4e27dcef071041edc61873bd13535fdcdb
  ro_rrt.current.classes.npz: 7a3b7644d04a59936008bd8cbbdecbae6809a40ff2a527978e289a42fb656e70
  ro_rrt.current.confidence.json: 2b39650df7e842d2f78e20f4846eb20b7ee48393d0f40287f05dc1f6c04849d3
  ro_rrt.current.labels.json.xz: 25eeb5126cc646457fe26735bcc130f1c619230176b51eaf666a3498fc392872
  ro_rrt.current.tags.json.xz: e291f60906318c940e9de1e375cf8f16be3e76d73139436c630df52465db12b7
  ro_rrt.current.treebank.npz: 0daeed353e7a3d0405a362fb825124b40e342d8dbb638ef6f15078e921ad7fe3
  ro_simonero.current.classes.npz: 5d32b2b7d85fcfe3a7cd54f713cdb7f536471cb7be901781140cc89c2f950681
  ro_simonero.current.confidence.json: 8aad696fc015904937db9ff823bedf99e3025bbf8728703bd1d17e879b9a1ea7
  ro_simonero.current.labels.json.xz: 58e570b0b386485f03c746ec3b8ec8311d178ffc824153e5b7aa291b0f5c3e24
  ro_simonero.current.tags.json.xz: c948140a0ffa9038461a7374e61600fa80349c852b080d46476efb8ff1cc4b7b
  ro_simonero.current.treebank.npz: 4d6dfc76b511be3680302909c94073cb8048f6000fde169c6c69a70bc07b1a2b
  ru.classes.npz: 4b8bf9bd40fc7d904df8cd02745c665663db4e80a98d76d173b060da6e36259f
  ru.confidence.json: 84b930e57c614ac0a85d791c0bc5680e7385c5339161b7e2df8f74f0fb6306f2
  ru.labels.json.xz: 0c809a4bfa78f9e69840510fccea5ffba1f7a7cacd77d73ca9889853a108701b
  ru.tags.json.xz: d4ec1bf7b258f86c28e6f229f950dc63158d6623126f9d1955c3217e7bdf7a1b
  ru.treebank.npz: 7f995147063dec2341de3028de6668fdd28822f29161a756f7cd3365c659f92a
  ru_gsd.current.classes.npz: 33710070a6f891acb9f9d24e0d065ea4676b2548787b90aadebf9046adc195cf
  ru_gsd.current.confidence.json: e9b5740a41e05289b4cb485164fb375d076bf929ccb84fc399111d2681dd0ed3
  ru_gsd.current.labels.json.xz: ce64473331bf39df5c3af36d26ec0cb18f4162557811c35c2af87898cc34a6e9
  ru_gsd.current.tags.json.xz: f8fc617fdd387c01d084ecb5036cbe74eb6f0e96bd9f0c0093b0ae67445a7395
  ru_gsd.current.treebank.npz: 6de68be336507d8a0fab526f27e590359c2288aeb4266b53c63d353f34cc7575
  ru_poetry.current.classes.npz: 5ec961512ee5c1011434506149f828239a0167ee79387619d26c51068a83ee8d
  ru_poetry.current.confidence.json: 1ca970821e73228a86c9aeac571baadc16b8622dbec30c83b9da5566d1626e56
  ru_poetry.current.labels.json.xz: 63619dd63fe86f4f2ea197bec5322b2e2ea7c4ee17e70e89551713486f436c99
  ru_poetry.current.tags.json.xz: 270025cc1b4c284f611d7cb4068e35f05b49f52028a076e6277d6ef88068f5f3
  ru_poetry.current.treebank.npz: 3115c5b92a54833b2e54f20349fec2a6e6267c6517f76cbd448a886884f54600
  ru_taiga.current.classes.npz: 3dc8f8cd76f29c5757fda67438fa7a7a96170aa83470248d386e8574601e7871
  ru_taiga.current.confidence.json: c98a638bfa7ae297a0552e9b91dbe023bc032684ea4fac98ef5a724d79277d69
  ru_taiga.current.labels.json.xz: cb731a6988bb4fde2e9fb34547b265a96cf2b7d5c074d07c4085d3fadf9469e0
  ru_taiga.current.tags.json.xz: 3f7a63ed9d5b7a9af8de8b56d154f5eb2ca664745e89375be2000654bf4ca64a
  ru_taiga.current.treebank.npz: 9753b9aa0cb967cfef169890673ea19628b5179b9af5c194955801bbda184efc
  sd_isra.current.classes.npz: d584350478df3291a348b5f994cfc5ede6e16b9a98ec4911658e339ca1da2629
  sd_isra.current.confidence.json: 5c8a3a4c2ab4dad7a5e7b137e41f95723a2ad06c9080745bd61478fa2209a931
  sd_isra.current.tags.json.xz: 2be1b0c0ffaa7090dba36840644f930c3b30192ad900b440afb8735a4ef00fa1
  sd_isra.current.treebank.npz: 929487b842e636ffece8e6979b7536347e38141a5bff1c8daf9f2c7999b1e519
  seen.bin: 640c9bc8be5400b2d99d2123873c0918806962fb72ea74fd8ae59b3d69529cad
  si.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  si.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  si.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  sk.classes.npz: 2faef359d33ddc8675e392e2bd6a5362e29a1a71034306d5cca735c2297f43e8
  sk.confidence.json: f4e68d718c9998811f4a94c775f1fab754defe109f4ce9ef1d85c6e9ef5fc8a4
  sk.labels.json.xz: c585595f00970622459cde57c840d64553c85d30b4bb41a926e8d27a58a94b4b
  sk.tags.json.xz: 9f85d5d06666184fa87c227f31b30ffd3985fb7db3369439d730ffabbbc52a59
  sk.treebank.npz: 74b5e65da9c8113c19f11f67aa3e9cf1433045759eb4a67319508558afbbc6b3
  sl.classes.npz: 51330de1e95acde7386341a99fcbb90d71eaff235309a3b5acf8c9aaa53c8b97
  sl.confidence.json: 55707f3b5f4f9ce50f78cbb5bd1eddbf668814fa1b8326918969bf42d9638cfb
  sl.labels.json.xz: 46475c06aff96e42ec3d532eb57ff8c0efed11ece863fc1fe688dcb882d0a465
  sl.tags.json.xz: 2fb37b9e352ddc49c62818a3bfbb7fd4ceae29fa438b72c0cf33da3b4edf5c5a
  sl.treebank.npz: 9a21044957e176bff43590d0e8ef57d1ebeacbd838e9b82f49eeca11ef3134e2
  sl_ssj.current.classes.npz: a367b381ea655d2978145c9d9c1387f1bc063d62a141425d6cb9f66bb5b321c8
  sl_ssj.current.confidence.json: 205a14e4ee741a6dbb6ae42db7094c09ea117e804ac85dc3567791e45732e5ea
  sl_ssj.current.labels.json.xz: a735f7bfe9e2c7628c97f1e7cd2f38f389a61fcb0366c1da7e25ac7dc69e323a
  sl_ssj.current.tags.json.xz: 0d82c8e72d33bda4752e4ee3f33df08830758c1e4a9dda03b2f3751d68a7376f
  sl_ssj.current.treebank.npz: 10b6a08ae9a857aa246e577058b7cff60aacf4bbd3cd41b9629aced399a6b638
  sl_sst.classes.npz: 625c1d4545551958ca02cc6928d27a1575bdd5a47e35a02c97e4ac5fa3a23cea
  sl_sst.confidence.json: 1fa918c511f473ea82f77b2d552358ce7cd88d2c2505080817d1e93e1bf3ce9d
  sl_sst.current.classes.npz: e178ed39a2f557c12072f1db51029abe8da5c00ed0d146d3c5c7f606b6f43fd6
  sl_sst.current.confidence.json: b9ed906f3d8122fabce7f583b23ddf2928b22f43a0eb9433ba977e090565437e
  sl_sst.current.labels.json.xz: 834535512be2cd6a13bbcbbe8cfc539606d66d32644b0248082ba9d69da7ffbe
  sl_sst.current.tags.json.xz: 8fa3c2f46e86371b17c65afc61ae6888d42b014404ac6062e390de5c96299e81
  sl_sst.current.treebank.npz: d9dfd9129684b3dba31be3dec6aa551583d76db7e8b6c6851b94056dd7fee918
  sl_sst.labels.json.xz: 1621645aa06b585affb738652f240db29a64dad467fd5e35e7b741686b702dd4
  sl_sst.tags.json.xz: a5f2a726cc0ae5e609c8fc6b9afa27b7a76253728e51f7236ac613d5a686d05b
  sl_sst.treebank.npz: 647b5efe30b8fb80351bbf28a917ab7be55b1dc660a925cdfd56d65f44a9ecfb
  so.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  so.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  so.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  sq.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  sq.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  sq.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  sr_set.current.classes.npz: 61f059449a1154cff3d9f2e11aab9bedfef6865599f6290db1f885342d33c139
  sr_set.current.confidence.json: 71fa35964773a1b9e051324e644658bafd7dc0a662206f5ef6ea5860dc341d71
  sr_set.current.labels.json.xz: 5ad6167b617157a685b48f0b5838289c3814fb2306d6817a415ed44dd9d3f4c8
  sr_set.current.tags.json.xz: cf7a91561bf88fec41764c5d1c3cf4e1d961e4aa20f7aef40156fc938d05db14
  sr_set.current.treebank.npz: 46a6f6216f98174918cd0400a8324c1c16d30c805d60014227fa4db7ca6de1de
  su.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  su.labels.json.xz: fe79b2c2ee854bbff73fb37db8c60681dfeb370512c0816e313b68b6ccc51e5c
  su.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  su.treebank.npz: 364ef96d1b2e3cb1a7dc9db91551c6e6cee1bf48a96a799e500b58d1f4df6f07
  sv.classes.npz: 0dd083a70be7661d69f9cf1dcf55cf6b388ebc389a6c2e5d4bd85d89b69ce586
  sv.confidence.json: ed0b26649e42f5dff2fd8c8216081438d38cf7fb87bdbf9e1e824b5bdc9d7aff
  sv.labels.json.xz: 6b393e68b1b5cb797e977a076e3fa210e8d4019f5d3cee1ef51f871d1bedc911
  sv.tags.json.xz: d8c5462789d6fe04cd05a9a83ae5edad1ea2880a82e5c77da4cbd327fed84a00
  sv.treebank.npz: 8a8d1da3dd0788274ac51ed848d4b9028715993a46e74d4e3f83009378820964
  sv_lines.classes.npz: cd843bb350edc408dcf71c4114605c79947d70b91723854ba5f5ccaf82e28668
  sv_lines.confidence.json: 8d7ddf10a0b7f8d3c7379f4d71f9e7e4370b8c4eb4d27b779859a36544fa488f
  sv_lines.labels.json.xz: 9d998539066a156cc0da53b892942e454d4c8be2f0de7ab7feff31a5584b2c9b
  sv_lines.tags.json.xz: 6b4312e52872be21c67c73826264fad5059c85e29530ce279cfffb80a47f4f39
  sv_lines.treebank.npz: f22f530d97ba86ca5aaa477845b044e06d431df2b41c86a9b637a4749a84d204
  sv_talbanken.current.classes.npz: 8710bceb79807286a94869998f18e5e16c89e8f6f08b025dff73fec352863c91
  sv_talbanken.current.confidence.json: 4d0f8b99e0c54264063c66080a923c0ce57579545679a10b5b3e3c5cdc8cea64
  sv_talbanken.current.labels.json.xz: 38e98544bc98c6b1d48bd8a97110da92a30968df45f3557c43c7d657e9c0fa25
  sv_talbanken.current.tags.json.xz: 75a7cf0f06638b903cb8b15c0f6808b1ae3f2c32a570a7904e5bea1557f321bf
  sv_talbanken.current.treebank.npz: aff4b46db7eb8e7a0206bf099bc57b4481a5e0f8800886374915aab555c40376
  sw.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  sw.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  sw.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  ta.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  ta.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  ta.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  tagger.npz: f7b7eb9c78885459cd7610fa8d6775dad82542f32a218f8cf78f767d1ea2946c
  te.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  te.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  te.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  th_tud.current.classes.npz: 72b1911e8dc308caec1e21d1c33e2257d60588a55b8d27c9ce4daba45a822735
  th_tud.current.confidence.json: a185bd0b392cf3099786078b69058f9a6965df576bc5c2e11bfd5dc0fcd2d7f7
  th_tud.current.labels.json.xz: 83f2823a23cc4a60d53e573558b222ff22bd61fe378056cdd9ac101404846675
  th_tud.current.tags.json.xz: 75ffada4d429ac04b74c4bd685b86114b3b110f5de8ef410b9c63052c5700b02
  th_tud.current.treebank.npz: 5bf8b0108b0aa91714b37e4d3e3dd619da70014943d7f6dabcd02d2c0d37323b
  tl.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  tl.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  tl.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  tr.classes.npz: faa0aa8592d4c663ff094955c98f64765c4a063ecb1aa850aac04c8d46ed1817
  tr.confidence.json: 139a8331df858050889f27bc432b32e73e8f80e93714bfa68fe85a7ff18286c2
  tr.labels.json.xz: 1947448d9e286e87c60dd7fd62ec8d8291f1d2d3777224a860dc440f2df2e606
  tr.tags.json.xz: dd89591466503796c8830ce96d9a5fa7d88670500e8bee9484a8ad2c31bb65bf
  tr.treebank.npz: 89268ce92e7d812935a6500f7000645b31879ede6e3d066497385312988ce43d
  tr_atis.current.classes.npz: 2a7a4f1957b54d536ccda2c627adfb5199601fee88f8f5e489392854296530fd
  tr_atis.current.confidence.json: 0c2c23df1005c317deb722e238df8c9ffafc750d27c34647a26403e37afb6174
  tr_atis.current.labels.json.xz: 4e767f69733103a358fe0bc334c8e8731d6c3758106f6efffd424d0c9dcbb367
  tr_atis.current.tags.json.xz: 5d6abdd4abb33925d3f067debd03c5ef2dc0db407f83d6f9819a898da9e034d9
  tr_atis.current.treebank.npz: ee5adb09de496a3ff1fab4226c0ab64ea3e76f136d3967c45a60e8e0fb12dfe3
  tr_boun.current.classes.npz: 47ef7dc78da6c10bb4e35a1d22b28af22288fda43673322c4428c1858616d064
  tr_boun.current.confidence.json: 0b9753c955ba05b0df8a29420aa95f0be53753e71d910b6d6b8dd96514301987
  tr_boun.current.labels.json.xz: bd27e0ace0421797c400cd4607bc72a33a48979fdea111df55d830cb4c604f80
  tr_boun.current.tags.json.xz: b5c179f872631e1b434184880680244bc67f10b642eb58fac9a2d05a0ef688eb
  tr_boun.current.treebank.npz: 78f10cb38d2ebdbb11457806711cdc1b6da726c2c438943f5f18496967e5b29a
  tr_framenet.current.classes.npz: e99a65f570c462d1c6cc68c56948189b833922bc08f75893ba1ebda21b4632be
  tr_framenet.current.confidence.json: 73042ef262232f68f2d8fffacb09108b66e778b462f6251be048d463ff7e7262
  tr_framenet.current.labels.json.xz: b732d4638a1ce6b28d896c648bb88eea395b20ab14cfe4d29b14fc1ca0d6f2fd
  tr_framenet.current.tags.json.xz: 2c8e9f5705d952355e180e33595f27a3ad10844cb1d7cca4ec4294f7894c4375
  tr_framenet.current.treebank.npz: e2ab4028de7cab1feeceaec3aac8710c619cbe4f6c0b7a499e6686d75354135f
  tr_kenet.current.classes.npz: 17b26c91c1377532d06ae9192cd0ddab1bf4cc25d7d4cf15c12a28feecdeab67
  tr_kenet.current.confidence.json: 49f4b4c927dc13e1c11adb4f6c429590c6fddaa86ac3e7c0caa37d8ec2690476
  tr_kenet.current.labels.json.xz: d2cd621e4889817f07bb296e8f2be744f119812da14708bddc7592035b9f58ae
  tr_kenet.current.tags.json.xz: 866583e3f5cb1fc970f859d7962cac2fb40e1d5ad980ec4d44edfc30bf0848b2
  tr_kenet.current.treebank.npz: 5878c58360696464ba29b645d97a10f29dcb35b5bb97ce61bef94ed9b3bbc3fb
  tr_penn.current.classes.npz: e318ede20e26e99ab67047cab0179a34aa807a032923ae8248c35d26329a4ce3
  tr_penn.current.confidence.json: b6f28a546176484ba92d859fc00ab35177a0046d952e1c519bf88300499ed306
  tr_penn.current.labels.json.xz: eff170831f469eb6cb796303a7238d57ad3655b436b1db987d26620154c026a4
  tr_penn.current.tags.json.xz: 64ca82ed9a8de1fd42e2879c4245b8d13472f64006c2ea1e21885e562e2309e7
  tr_penn.current.treebank.npz: 9f2620b0f65b7a37d6ec9264234dc06b7df23737a8779c33de13c04c903bfacc
  ug.classes.npz: a0bbc7d8a50bfc095ebb00531c8cadbbf4be0c4eceaa10dc7d09e32cb103ad8e
  ug.confidence.json: d6b795f8cc597b233ebef39413aee50b38d575edc7dcd5fca7d320cd2d4a7657
  ug.labels.json.xz: 2228b981496adfd3e88a3ff4415aae670d9cc6d5f7ba17938acbf077ca7857f5
  ug.tags.json.xz: af92588cad9592a4fc330072ff35ebd36ddce31f9e7b53fd08d43864355faeac
  ug.treebank.npz: 5101692530edd61452aa24122d1931144ac0559ac874adca92ae494a2093d700
  ug_udt.current.classes.npz: 5dff35559e178e4a5e1110b04341cae21d49c56203a4b89677d4dd2418367427
  ug_udt.current.confidence.json: 6bfc6c7ffe4c4a583900413ee783c36ce707e98094cbbc667f31d7df8ee478fe
  ug_udt.current.labels.json.xz: 3bb3df92e02d767a801377325b59378edfdcadc49924fa3eee730c661b2e4b5d
  ug_udt.current.tags.json.xz: 10c3cbf1677c8566c7fe148c34d96495f64167d2fd9df7da96945827b7b872fd
  ug_udt.current.treebank.npz: b5bdce8841d935f23f37212c784b8ffd6fc54612cc38db8497932210961ed795
  uk.classes.npz: b67bb405b0da036c7994699fa1b978de5750e888fe18de87d8192f508d612a44
  uk.confidence.json: 5a96b253ea32bcd6b278c31173ab720b103bdff17769f147794b780b4672147e
  uk.labels.json.xz: 16a06539ccfd3aacd383ed02db0648f3ab968cade3659b46b4f17c4bf35ad350
  uk.tags.json.xz: 4196fa373807c26186726b851e7295460d03adf6f33688d9cefe5fea909f8ac9
  uk.treebank.npz: 17eba75c547f1b7917c421ceb3188442c49f98d37e2a4497e187bbb61cc900ff
  uk_parlamint.current.classes.npz: 2fee7edca65396e779ec1a82f1e91f2ea045566aea2f0449df24ea72548e1aa5
  uk_parlamint.current.confidence.json: 6e0f5d4db58076b513fa73744f3021ac2ddbc775e8b7fd094c50fc4dd82a3125
  uk_parlamint.current.labels.json.xz: 588a79a3a21a11b92fde57213f7900252f6a6f0a74bedddd89329c96b495112d
  uk_parlamint.current.tags.json.xz: 8cc5daaee403ee0f44d0fb1178cbc6d258f1feb9bd12c1ab362883ed6702bee8
  uk_parlamint.current.treebank.npz: a97e3dadc2ffc0c6c675f744caf8329c0cc6e379532e1d340fbb54c5ec5cb3ce
  ur.classes.npz: 3f132d11cf3b1b6e836e853b2c94995f9c3de11f23e7a320a951e09904758994
  ur.confidence.json: c049716ff4bdd32b9db25e37d66ba10e924aee96c8e84f035fb14287b22af803
  ur.labels.json.xz: 61a89163d1562b25e6be3a5ac9862467ff7a25a9f5af7bd2c9f64dff4fac6b21
  ur.tags.json.xz: 128d46c4ed9e7f519098c2ded09f4a617cfbc83b759d3f0e248fae7058306568
  ur.treebank.npz: 3d6bf8886c34a34aeae3bdbaee67248adc5942e6a5932dddf403efa82231bc2c
  uz_uzudt.current.classes.npz: da731b60be67ba73662cfbfcda20c7460cbbfd5fbcdd54a137d85fee2f55c265
  uz_uzudt.current.confidence.json: dabf6b7840f2757551737c7835efbc0fe878ddfc63be444e475f9e15bcdbb12b
  uz_uzudt.current.tags.json.xz: 6aa33de3f0ee5302842743aa2a8b4041393180fbe877205e21f2bf4a3893ce48
  uz_uzudt.current.treebank.npz: fc6186dfdeac4fa922d1562076a52eb9198166259af43f89cce50fca44537aec
  vi.classes.npz: 23e6033039eb338b5a9b395e150808c4eb067f5160cdefb72194068df632d1b0
  vi.confidence.json: 58c84a9e6288ea481e874c2cec819168a6459a17739608c46454d99a724d529c
  vi.labels.json.xz: a9594b99a4de5cc1eb36e839dcbb3d63a027108a0ea55b7ad78a00008bfcc889
  vi.tags.json.xz: e8db58ee87704e3cb3d771951444c00fda9ba7552bb41cef2fb829bcb7641780
  vi.treebank.npz: 9ee70f117d6d27e8f1fcf256104efff77102fbe67c289a5eed2efd38a782c5b9
  vi_vtb.current.classes.npz: c0c933c786e43a29d3c6af4181f74a0f57e5d6d5cf7d2a3ef03263da5c565ce8
  vi_vtb.current.confidence.json: 7823f227641577d6112325f5043235c90b56aa6d8c3d87cdb5232f43e5099826
  vi_vtb.current.labels.json.xz: 12ce25eb6486ed1041ca5908b9851b34f9693428b97ca927b194a0d0d9f696f4
  vi_vtb.current.tags.json.xz: 02161e75a0f047590e52d41934528763175a8a1083281af12acf3f13d274d142
  vi_vtb.current.treebank.npz: 015b1b87f7ebd15cddb351bd60dd8d80c6cc29e7ea428beb0c76104f6b597e30
  xh.classes.npz: 31a09776cc09650d75bcc4c5326b5a9bbdd75a2faf5dfb3722a2dfc2aa6eab75
  xh.tags.json.xz: 2c4ee898e7871356340827dab85aa3c89c167f9e59b1da3ac8a383b680a199d9
  xh.treebank.npz: bbc72aa2c8361140de64654d9eb9084ce6fe8d2a61a2d620e3d8fd94d313c443
  yi_yitb.current.classes.npz: 23da5543d993a94a79cc4b5f455448272a0d8fb29396240bb8d6a7c3be4b751e
  yi_yitb.current.confidence.json: d6393c2b33ad62c991833691c8eaab1a77ce44f7cf544c51c66c9859cc889cd5
  yi_yitb.current.labels.json.xz: 8d4616537bf6424050471bdecbc12b1fd8c235ddfb949877fbaa4e8e1fc85db5
  yi_yitb.current.tags.json.xz: 6812d939d992545796be6825517bf69996c1bf68b6ce66a4233955020f29a137
  yi_yitb.current.treebank.npz: 2f74caa53ed3c6001dfc24df8404689bee8cfd3db762e490ae06f5ec725f3af2
  zh.classes.npz: bdc679c82f5a76b5a3f5267bb08fd07bb99fc46615faf8ad88edff17bcecac65
  zh.confidence.json: 794c30b7e80cde4ede86f2b96913b848b31f8816f77c205b84a1cbefcd272aaa
  zh.labels.json.xz: 7b70b1d7872e43437b941e14d3898063e023b5cace537ab79517ac175e4ef9fc
  zh.tags.json.xz: bd50225d4f19b7e68d81962943136920e9e2980be82c2a8a7977c09d9c7bbba0
  zh.treebank.npz: ced164aef9311c1f5cea1393b23625994fc25eba37d1e1b6f70c831c3c09fe2a
  zh_gsd.current.classes.npz: bd2c8edd330f590e16922bda76cc19698896b6371c661c07f2c8d120c9c4db92
  zh_gsd.current.confidence.json: ec7c203afadb9c88c7b424ce864623f13e108e587cc19f35be468708819ce68e
  zh_gsd.current.labels.json.xz: 56ffe70d44b12a003b68585957f99bcfbaed28f8bdf981d7db9b6c49b1143638
  zh_gsd.current.tags.json.xz: 0a11767cf2ea37dea0b7add7a14b7bbdc4e093aa511a79acff562e90ea8318af
  zh_gsd.current.treebank.npz: 79499a2bed2c6c604839c277c8d9365ccd943e7869537e383d241084f1eddb46
  zh_gsdsimp.current.classes.npz: b326e6350772cdc9088c2d3f336cb3b0479d9068a157ceae97f116f27bf05049
  zh_gsdsimp.current.confidence.json: e2f7634afa300e8b1221750a981005f69e50d7b6cf4120f40e2e3e95f9cc2e83
  zh_gsdsimp.current.labels.json.xz: 78a6d6846eb260f36703343ea63f2c31bbf69c1784ccc66b428037657064ff64
  zh_gsdsimp.current.tags.json.xz: b114acda022e09b7b1946626670ab668268b373418ce5e93dcd04db2e4c8a473
  zh_gsdsimp.current.treebank.npz: 6f8ea3620540b3198bf22d9c5fa0ad27b7fafb5d9351f63b68adc1a5a059055c
