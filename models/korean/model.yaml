format: 4
parser: covington
treebank: ko_kaist.current
tagger: own
training_data:
  sentences: 35114
  words: 430352
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 74448896
  raw: 111149056
provenance:
  built_by: scripts/build-models --device torch-cpu korean
treebanks:
  ko_kaist.current:
    treebank: ko_kaist
    conventions: current
    scripts:
    - Hangul
    training_data:
      sentences: 24829
      words: 318697
      licence: CC BY-SA 4.0
      credit: UD_Korean-Kaist of UD 2.2/2.3/2.16, by Choi, Jinho; Han, Na-Rae; Hwang, Jena; Chun, Jayeol
      parts:
      - dev
      - train
      sha256: 2bcb74c78da8c923a3e6bbe38054c8d49a6694643272bed3ec64e5ed4c2cae9b
      sources:
      - name: ko/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/ko_kaist.current
          sha256: d23104ed886eff4dda473107b31e5d3cb902dccdc15d552637800b120e65b2b0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 410
        words: 3540
        weight: 1
        licence: CC BY
        sha256: 43a467a3225cb535ebb3b746137cf6756b614d6ec21d61cd9cc90f5004c25d7c
      - name: ko/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ko_kaist.current
          sha256: d23104ed886eff4dda473107b31e5d3cb902dccdc15d552637800b120e65b2b0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 439
        words: 3620
        weight: 1
        licence: CC0 1.0
        sha256: 9390c8a28b60e9a949708e297a4b3d356e4889f6585d0feb9a33d94d59482f4b
      - name: ko/djangogirls
        credit: Django Girls Tutorial authors and translators
        teacher:
          model: best/ko_kaist.current
          sha256: d23104ed886eff4dda473107b31e5d3cb902dccdc15d552637800b120e65b2b0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 441
        words: 3796
        weight: 1
        licence: CC BY-SA 4.0
        sha256: b08217bcda487f4d454c15e1c9c4cf5d834f6c852b1f1fe274ef5ad0859f6b47
      - name: ko/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ko_kaist.current
          sha256: d23104ed886eff4dda473107b31e5d3cb902dccdc15d552637800b120e65b2b0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 564
        words: 8562
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 3428e5e2a5245f6cbce4f1219733e2e384b18f1ea495a95af63fe860206bc360
      - name: ko/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ko_kaist.current
          sha256: d23104ed886eff4dda473107b31e5d3cb902dccdc15d552637800b120e65b2b0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 665
        words: 11315
        weight: 1
        licence: CC BY-SA 4.0
        sha256: f8a8ecff0568095b7576645c4a69bf9877fefff83a27e8a774a9f8309c7c52da
      - name: ko/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/ko_kaist.current
          sha256: d23104ed886eff4dda473107b31e5d3cb902dccdc15d552637800b120e65b2b0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 665
        words: 7324
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 895c6770ad5d9bcfc79b8dc86fb934073162ecb001ff9040d51376135a7f88d1
      - name: ko/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/ko_kaist.current
          sha256: d23104ed886eff4dda473107b31e5d3cb902dccdc15d552637800b120e65b2b0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 665
        words: 4030
        weight: 1
        licence: CC BY 2.0 FR
        sha256: c8632605340de9a13e91ce77c2247cfb15acee344e15c411ab4ba95cd32045fb
      - name: ko/tydiqa-wikipedia
        credit: passages of TyDi QA, Clark et al. 2020; Wikipedia contributors
        teacher:
          model: best/ko_kaist.current
          sha256: d23104ed886eff4dda473107b31e5d3cb902dccdc15d552637800b120e65b2b0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 665
        words: 12131
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 8188f04ee62b84cb113444bca0e93a1dfe7153560e957d97fd42627668105a74
      - name: ko/stylekqc
        credit: StyleKQC, Cho et al. 2022
        teacher:
          model: best/ko_kaist.current
          sha256: d23104ed886eff4dda473107b31e5d3cb902dccdc15d552637800b120e65b2b0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 665
        words: 5381
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 60c76ba42f3fdd03590503b03a1ed68c3e08f12a8d72057299214c80bbc01d76
      - name: ko/klue
        credit: KLUE, Park et al. 2021
        teacher:
          model: best/ko_kaist.current
          sha256: d23104ed886eff4dda473107b31e5d3cb902dccdc15d552637800b120e65b2b0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 665
        words: 8791
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 7f031d66df2f2bc97f8c48a1c240cf2210dcb7cceb1ed9e3b6c10f3992addde7
    dev_scores:
      LAS: 76.56
      UAS: 79.59
      UPOS: 93.82
      words: 3008
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 111149056
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ko_kaist.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.94
          - 99.17
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 98.66
          - 98.66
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
      - dev
      - train
      sha256: dc3bd61dcee1d98bfcfe91fdf959cac2fe1ff5f374ddc8c2ba8942e2d0cedd4f
      sources:
      - name: ko/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/ko_gsd.current
          sha256: 8d09843bc92221cf10c7358c8ee4d2ca42b96e35a9191a325f784dc21c7a6d75
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 411
        words: 3535
        weight: 1
        licence: CC BY
        sha256: c4ec986c2a5fb0654c753a4c734b6de2cc9900ff02c27da816183b906efc571c
      - name: ko/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ko_gsd.current
          sha256: 8d09843bc92221cf10c7358c8ee4d2ca42b96e35a9191a325f784dc21c7a6d75
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 439
        words: 3528
        weight: 1
        licence: CC0 1.0
        sha256: 1f2a192564c26e348df371aa9351301fed9d320d0dd50476940a4325cb2331d5
      - name: ko/djangogirls
        credit: Django Girls Tutorial authors and translators
        teacher:
          model: best/ko_gsd.current
          sha256: 8d09843bc92221cf10c7358c8ee4d2ca42b96e35a9191a325f784dc21c7a6d75
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 441
        words: 4070
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 2dbc8ff84e61350751a5a2a30698e63d7dce049e9b24c0f77a51b3aba6f674b3
      - name: ko/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ko_gsd.current
          sha256: 8d09843bc92221cf10c7358c8ee4d2ca42b96e35a9191a325f784dc21c7a6d75
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 565
        words: 8787
        weight: 1
        licence: CC BY-SA 4.0
        sha256: f6f7fa93cdfad1526176cf0fb16747624a0f48ac16e90a72afe44c3aa3a879fb
      - name: ko/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ko_gsd.current
          sha256: 8d09843bc92221cf10c7358c8ee4d2ca42b96e35a9191a325f784dc21c7a6d75
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 666
        words: 12419
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 96d4934c469d512f436c0ca803f731965f71025384a4e0e56be5938eb0b9b462
      - name: ko/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/ko_gsd.current
          sha256: 8d09843bc92221cf10c7358c8ee4d2ca42b96e35a9191a325f784dc21c7a6d75
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 666
        words: 7691
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 88e8d6bf296a16314f6ff888a627f155ef221638f1a1cac87ef282793ca82147
      - name: ko/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/ko_gsd.current
          sha256: 8d09843bc92221cf10c7358c8ee4d2ca42b96e35a9191a325f784dc21c7a6d75
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 666
        words: 3880
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 0e73b5407c368f097c2720f6b93eb748a630faf42e8eff98063bd41f8c6e491d
      - name: ko/tydiqa-wikipedia
        credit: passages of TyDi QA, Clark et al. 2020; Wikipedia contributors
        teacher:
          model: best/ko_gsd.current
          sha256: 8d09843bc92221cf10c7358c8ee4d2ca42b96e35a9191a325f784dc21c7a6d75
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 666
        words: 12150
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 8dbd961a09265882dec1a2ac0ce9216c8bc1b9587705ee74d26a033a1f9b0e84
      - name: ko/stylekqc
        credit: StyleKQC, Cho et al. 2022
        teacher:
          model: best/ko_gsd.current
          sha256: 8d09843bc92221cf10c7358c8ee4d2ca42b96e35a9191a325f784dc21c7a6d75
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 666
        words: 5270
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 4bc656798245f19dd670d626b0386c6927e3d7429e2e04310ae0ffbc224bf479
      - name: ko/klue
        credit: KLUE, Park et al. 2021
        teacher:
          model: best/ko_gsd.current
          sha256: 8d09843bc92221cf10c7358c8ee4d2ca42b96e35a9191a325f784dc21c7a6d75
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 666
        words: 9226
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 80ea5a165b7e2a20615c5b4e2a4cf04b6e336c924c8164c6cbcdbbaa796b4994
    dev_scores:
      LAS: 76.13
      UAS: 80.94
      UPOS: 94.32
      words: 3012
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 111149056
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ko_gsd.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.91
          - 98.31
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.77
          - 99.77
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
      - dev
      - train
      sha256: c2850641d492cd610d8dc1d74ae9ccd3fd78f0e746e30dddd04c134240cca574
    dev_scores:
      LAS: 83.46
      UAS: 86.92
      UPOS: 95.07
      words: 3005
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 111149056
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ko_ksl.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.86
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
settings:
  preset: default
  epochs: 9
  kept_epoch: 9
  word_dropout: 0.5
  input_dropout: 0.07
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 22000
  max_words: 6000
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 1200
  word_size: 48
  affix_size: 80
  upos_size: 24
  xpos_size: 24
  feats_size: 32
  pretrained_tags: false
  treebank_size: 24
  embedding_bits: 4
  treebank_dropout: 0.05
  encoder_layers: 0
  layer_mix: true
  context_size: 192
  context_dropout: 0.2
  lstm_layers: 2
  lstm_units: 112
  dropout: 0.12
  tagger_units: 128
  margin_loss: false
  learning_rate: 0.008
  device: torch-cpu
  own_tagger: true
  slots: 10
  distance_features: true
  slot_dependents: false
  labelled_moves: false
  move_units: 80
  label_units: 112
  monotonic: true
  attach_headless: true
  exploration: 0.9
  aggressive: false
  patience: 3
  decay: true
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  muon: true
  bfloat16: false
  int8: true
  second_stage_epochs: 8
  balance: 0.25
seed: 1
files:
  encoder.npz: 254b0776a6be94f98f0ef0c9cc025efdb757b6b77fb124e28064928bb4cd4a7f
  ko_gsd.current.classes.npz: 5847fe2056fd9008ab797e7f309a5b8549e3c6a7bb14c8e5dc6474407a526185
  ko_gsd.current.confidence.json: 4a867903f44d0f3ae9af33e748586fad7b6295b870c68f41123554a9a8492616
  ko_gsd.current.exceptions.json: 82f28708b29e745fc4af8b68b014fe5fcb1dc4d32b1a0d33ea5091e84a7683c2
  ko_gsd.current.labels.json.xz: 4af5bdd1e0d7732ad6e05934371f5d695ef7eab5686615db7f944a2aaaa958ae
  ko_gsd.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ko_gsd.current.refiner.json.xz: 625a8142159b180bae481fb0ad3a0c8a9d31ba332a652cbfc5abd1cb0de69c21
  ko_gsd.current.tags.json.xz: e31ac904f2fd4a6d7264646bb92bfeeee09f20fcf12caf66b73531fc47fd7cc1
  ko_gsd.current.treebank.npz: f6164b503e6b60b662959af696069690f5254c434f9866cb419ef42d25992240
  ko_gsd.current.udpipe.model: 2840ca921b4138ebe8c968686dc79b488f49d37109cadfca652514da5ffa3e62
  ko_kaist.current.classes.npz: c90942ce1624633830bf8718ef2cd3a0183b677b53690186e0fe335ba49b34bb
  ko_kaist.current.confidence.json: f57aa8ffbfed040c6477a476426067f8b11a160f115ad5d751ef0e63e94c0bd9
  ko_kaist.current.exceptions.json: 2d1045dbcd6b263058dbf9f08c33f16ad9f5709bdba3c0c7e50a49aa6ef6a5bb
  ko_kaist.current.labels.json.xz: 61fd275914e485eefd9486d57c3cac3c4b3d3c32e4eb4375f24a45a61a41a916
  ko_kaist.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ko_kaist.current.refiner.json.xz: a9fb5e52f7bf3523be86f7a47d302e022c6368560ba2dc7fa2628cacbe16f512
  ko_kaist.current.tags.json.xz: ea42f801cde71cfab8e875553d047138d81b0507e89d80a73961ff28da3f4910
  ko_kaist.current.treebank.npz: c996b62b8e812d9612e4e140f84dbee426fa3b115420094ab4017d81b41d265e
  ko_kaist.current.udpipe.model: a3935b257be2022a576b464dbf7af6b11fd25c465b03c11c68502f61d7356ccf
  ko_ksl.current.classes.npz: 1a2c1931862c9ece5acb91855e07502bba32b4048f5d04d833ebb78c3fd5d0a0
  ko_ksl.current.confidence.json: f119ed7d8606892a4140c861198271f1b8a1ea5d6857d6f73423d1f97b70d89a
  ko_ksl.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  ko_ksl.current.labels.json.xz: e99c9794cf893dea653e7390f5fd70fc15aa68fb7ab7dd5a6418fa2e12c66385
  ko_ksl.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ko_ksl.current.refiner.json.xz: 15fb777d2dc636f80b1515275194aa41233aee885dbc6d9dc1190440d6717420
  ko_ksl.current.tags.json.xz: fdb49a24a0d254445b10f3b8fcdb8373e0f6a89f92a0b429d2b5359aab3fe5bd
  ko_ksl.current.treebank.npz: ea01f491f196e06f95b6f86e614f23d592c253060ae2551438d26fae76a8136c
  ko_ksl.current.udpipe.model: fb4c0e3ea472bd5b885c419a35f91dae98c4eb08711059e7c41429263f5ddc25
  lexicon.json.xz: 84aba2d23c25283d1809cd815c89dba4c4b202b7d539f075a9d8810639f040ca
  perceptrons.npz: b81c1da4bc54a864eb1619418e570deb5a54520f678de642b1778c3ce3343f78
  refiner.npz: b6346d6274bc044f4b359e50c54c5470837e5df554629f3d50b8477e461ed61b
  seen.bin: 32be8a18155ecbacb3ff3ba71c2cd0ba4f601aea63fadb7b685ac6969a651555
  tagger.npz: a5ce7e0be508733a5a39d88d1bbf5fb90a973ac2f26a07889d9f43296f09eb48
