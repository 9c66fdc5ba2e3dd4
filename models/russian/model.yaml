format: 4
parser: covington
treebank: ru_gsd.current
tagger: own
training_data:
  sentences: 5392
  words: 75627
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 72351744
  raw: 78643200
provenance:
  built_by: scripts/build-models --device torch-cpu russian
treebanks:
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
      sha256: f1b5843edaecbe50075eac403a3b56e6942e7c9c3393d3b7be1688c43ab82e9a
      dictionary:
        name: OpenCorpora
        licence: CC BY-SA 3.0
        credit: 'OpenCorpora (CC BY-SA 3.0): its contributors, through pymorphy3'
      sources:
      - name: ru/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/ru_gsd.current
          sha256: a107139b3e94584d7b3c3ed1577a185e8842a52edfbf3878a69694067e916422
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 337
        words: 3320
        weight: 1
        licence: CC BY
        sha256: 9710be54e6a2a623674333a415789fe1bacec3ab4ed5b658555f21fa0e5f4473
      - name: ru/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ru_gsd.current
          sha256: a107139b3e94584d7b3c3ed1577a185e8842a52edfbf3878a69694067e916422
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1166
        words: 23172
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 11439d1c0b05ec625b4af9d19d46d454979c0057c9d5009d46561c015cd6f2b2
      - name: ru/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/ru_gsd.current
          sha256: a107139b3e94584d7b3c3ed1577a185e8842a52edfbf3878a69694067e916422
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1834
        words: 50902
        weight: 1
        licence: CC0 1.0
        sha256: 05ab08564d8628b77faf8dce256424e0057d7af8cfb39b344fb101dd13a258ce
      - name: ru/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ru_gsd.current
          sha256: a107139b3e94584d7b3c3ed1577a185e8842a52edfbf3878a69694067e916422
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1975
        words: 46696
        weight: 1
        licence: CC BY-SA 4.0
        sha256: d969741221bac986f3f09f197cd1dfcca4e1ee13d6b201e37ff3c0a627cd870c
      - name: ru/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/ru_gsd.current
          sha256: a107139b3e94584d7b3c3ed1577a185e8842a52edfbf3878a69694067e916422
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2284
        words: 41381
        weight: 1
        licence: CC BY-SA 4.0
        sha256: c5b49cb2fe935d5b663bcab496b97cbe858aa8fc63b962632e5c09fa4ff92742
      - name: ru/tydiqa-wikipedia
        credit: passages of TyDi QA, Clark et al. 2020; Wikipedia contributors
        teacher:
          model: best/ru_gsd.current
          sha256: a107139b3e94584d7b3c3ed1577a185e8842a52edfbf3878a69694067e916422
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2690
        words: 59017
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 298163ab474b92a6e010237d14d2b9282ca4b2940b28c3462dcf357315ddca7f
      - name: ru/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ru_gsd.current
          sha256: a107139b3e94584d7b3c3ed1577a185e8842a52edfbf3878a69694067e916422
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 12833
        words: 142121
        weight: 1
        licence: CC0 1.0
        sha256: 2c9412db3925c75407caa8ca3fda3fdad918470116a8998666be3d66bf599d09
      - name: ru/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/ru_gsd.current
          sha256: a107139b3e94584d7b3c3ed1577a185e8842a52edfbf3878a69694067e916422
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 12833
        words: 87879
        weight: 1
        licence: CC BY 2.0 FR
        sha256: a31aa0d569c1f2ce1958d61a5325770b11f0b2a0ac68d1c3972fc4a5cfc31e9c
    dev_scores:
      LAS: 81.42
      UAS: 85.14
      UPOS: 96.88
      words: 1184
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 78643200
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ru_gsd.current with spelling noise: 1000 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.62
          - 99.62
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
      - dev
      - train
      sha256: 28e74ebb6f1a09e290de8dc51330170dcd0a025db7da28b255c41c4dd0c12124
      dictionary:
        name: OpenCorpora
        licence: CC BY-SA 3.0
        credit: 'OpenCorpora (CC BY-SA 3.0): its contributors, through pymorphy3'
    dev_scores:
      LAS: 86.08
      UAS: 88.8
      UPOS: 97.08
      words: 3046
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 78643200
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ru_taiga.current with spelling noise: 1000 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 96.4
          - 96.4
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.33
          - 99.33
  ru_poetry.current:
    treebank: ru_poetry
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 697
      words: 9061
      licence: CC BY-SA 4.0
      credit: UD_Russian-Poetry of UD 2.16, by Lyashevskaya, Olga; Vlasova, Natalia; Sitchinava, Dmitri
      parts:
      - dev
      sha256: 460a69122e56714e4a526b5ffd17332c939ed0a8c203127b7307c325dd468d3c
      dictionary:
        name: OpenCorpora
        licence: CC BY-SA 3.0
        credit: 'OpenCorpora (CC BY-SA 3.0): its contributors, through pymorphy3'
    dev_scores:
      LAS: 78.98
      UAS: 82.99
      UPOS: 96.77
      words: 1023
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 78643200
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ru_poetry.current with spelling noise: 1000 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.8
          - 99.8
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
  max_vocabulary: 16000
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
  encoder.npz: 7d426fac03209ccc44348521a48e3faf23eaffc3c222feec7b6eb3591cadc4ac
  lexicon.json.xz: abacdb673f82f2ee8f967323e147b59b596cd7489299bbea19e6b5f818068199
  perceptrons.npz: 99727b2db6ea2b8a49b66f484d99dc78605d52733e3cabc9e32197fdf83b1c85
  ru_gsd.current.classes.npz: d8a4e0dc6f81fe71dec5f359903b8e720d576b50d10046a7d7b1cb549c0816e6
  ru_gsd.current.confidence.json: ce33ac2d33499e5bf501bf98fe1c6499ba5a59cdf7965e98e66ea8e6355fa40c
  ru_gsd.current.dictionary.json.xz: 12cab32f54343aa01d85d997474dc94e19a36020b049eb007869fc782a7293d1
  ru_gsd.current.exceptions.json: 514644ee9a9231a7271098df7fe85308a343183267306f618934affe894ea425
  ru_gsd.current.labels.json.xz: ce64473331bf39df5c3af36d26ec0cb18f4162557811c35c2af87898cc34a6e9
  ru_gsd.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ru_gsd.current.tags.json.xz: 3277578cc970645e6d6190893a353a5157b88fb968c5975c60d3b6eeeca21faf
  ru_gsd.current.treebank.npz: 8d980110928d4c3fd21ef2b29833354c56bf364987175c91a45e48a614681933
  ru_gsd.current.udpipe.model: c484e6af54d73f402a9f489542e19d96b2c5b7476e4b4aa1d7818bc17ce5ed90
  ru_poetry.current.classes.npz: 72f848993d4cad71fe1d5e0f01517fc3e05d2b242fa6a17cf2b2df233d7d7490
  ru_poetry.current.confidence.json: fc36f5463901dbbc8ff94a8fd4e5f9e06e91b3b14da637c444d7e0e025142ef0
  ru_poetry.current.dictionary.json.xz: 5d493aa2b43a3dcbbc00542baf196d00688517770169b2136cc6e811393a96d2
  ru_poetry.current.exceptions.json: ed12a3b191c9fd69ae4bf66d32b5d27db3d3f43faf0ec4cb79d89a7e03d2cceb
  ru_poetry.current.labels.json.xz: 63619dd63fe86f4f2ea197bec5322b2e2ea7c4ee17e70e89551713486f436c99
  ru_poetry.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ru_poetry.current.tags.json.xz: a61d0a030689174a4f324fb974f7a7649a26620e99876c7feb215126a8ad1da6
  ru_poetry.current.treebank.npz: 59fe6b2dfc5945fb67260b243fd06452444a3a098c79ec6f7bad2a5902478f82
  ru_poetry.current.udpipe.model: 91afa7156f03bbd3b219888c031671155a2d07d861cc095033ed4ce759be925a
  ru_taiga.current.classes.npz: 183782a79b108edfaa7323cd218abff9bbb88e2e339a081680599e87333803b6
  ru_taiga.current.confidence.json: 6f6fc788363e0d5cf87e46e261f52624a029f34078d32e1a0d5db8786c485603
  ru_taiga.current.dictionary.json.xz: a06127079093dccdbdc82af3cbccae0a29cc5c7c51701fc2c931e528eb7a8f2f
  ru_taiga.current.exceptions.json: ace3e3005370b6a215ab19aff1c6bca66d83a1ad2ea91bfef0ae91775e26c958
  ru_taiga.current.labels.json.xz: cb731a6988bb4fde2e9fb34547b265a96cf2b7d5c074d07c4085d3fadf9469e0
  ru_taiga.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ru_taiga.current.tags.json.xz: c1e85fc589b88198f465e47cfc363bd7a351ad11a94b028f60d9211dd3cfe679
  ru_taiga.current.treebank.npz: 65dce5c4c9fff080e5bddfcdd112fe0175f65f8152bdc2cb17cec5f5cb076691
  ru_taiga.current.udpipe.model: 58414d6e21912554c2f1e205bac9ea469cf0b05cecd5dec8cd07ecd4aa2c188a
  seen.bin: 33a58f00f24e93690258b29aa13f11287ab74369e2482d369e80b692dac33ff0
  tagger.npz: 9bede0ef6daf45e44fb0e701485584f399da355f7f68ebf9708f4ab7135f22be
