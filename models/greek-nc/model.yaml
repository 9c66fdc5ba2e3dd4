format: 4
parser: covington
treebank: el_gdt.current
tagger: own
training_data:
  sentences: 19073
  words: 319040
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 72351744
  raw: 78643200
provenance:
  built_by: scripts/build-models --device torch-cpu greek-nc
treebanks:
  el_gdt.current:
    treebank: el_gdt
    conventions: current
    scripts:
    - Greek
    training_data:
      sentences: 1937
      words: 49646
      licence: CC BY-NC-SA 4.0
      credit: UD_Greek-GDT of UD 2.17, by Prokopidis, Prokopis
      parts:
      - dev
      - train
      sha256: 7ceefe7b5c750945544646d7693674de655df784cf71bc738013bd36bdd1bbf9
      sources:
      - name: el/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/el_gdt.current
          sha256: 107d863eaf96ce1cfba848d3959af7a2418226d1efcf5576fa39b3412fd39b1a
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 811
        words: 9807
        weight: 1
        licence: CC BY
        sha256: 34cb93bb28a432d34f371d2860a80c1bd4ae1e9da04899688a6214356574fe31
      - name: el/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/el_gdt.current
          sha256: 107d863eaf96ce1cfba848d3959af7a2418226d1efcf5576fa39b3412fd39b1a
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2092
        words: 17240
        weight: 1
        licence: CC0 1.0
        sha256: 9db373716dce44dbfcea5044b82675817c48b44a8af80fda2dc549a7d8cbdcc9
      - name: el/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/el_gdt.current
          sha256: 107d863eaf96ce1cfba848d3959af7a2418226d1efcf5576fa39b3412fd39b1a
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 13991
        words: 95213
        weight: 1
        licence: CC BY 2.0 FR
        sha256: ca394048ec7ec9ed2a57d26106784807be5e5e0e8a60a58ab197b2d865bf0502
    dev_scores:
      LAS: 87.29
      UAS: 89.25
      UPOS: 98.11
      words: 3013
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 78643200
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on el_gdt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.74
          - 98.6
          contractions:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.9
          - 99.9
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
      LAS: 84.84
      UAS: 87.77
      UPOS: 97.27
      words: 3001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 78643200
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on el with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.36
          - 98.67
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.85
          - 99.85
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
      LAS: 71.28
      UAS: 76.27
      UPOS: 94.83
      words: 2242
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 78643200
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on grc with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.22
          - 99.22
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.82
          - 99.82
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
      LAS: 71.59
      UAS: 76.97
      UPOS: 95.05
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 78643200
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on grc_perseus.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.39
          - 99.39
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.87
          - 99.87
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
      LAS: 70.52
      UAS: 76.88
      UPOS: 96.27
      words: 1367
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 78643200
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on grc_proiel with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 32.73
          - 42.11
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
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
      LAS: 74.43
      UAS: 79.91
      UPOS: 95.98
      words: 1369
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 78643200
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on grc_proiel.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 33.96
          - 42.74
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
settings:
  preset: default
  epochs: 11
  kept_epoch: 11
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
  dropout: 0.18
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
  el.classes.npz: 645c12525a8b0ab30a2760b3f738424c53604c2d96ec4e50b1b2ccabdcdfc578
  el.confidence.json: e7ba7724e2c87e34ad0e21ed666c193fd624f6ceaa7ac70ccaad80a8926a737e
  el.exceptions.json: ff62b0b939eac5a83836159ca2c58b8a6ce5130371b071ef6435aaeaae0d7d53
  el.labels.json.xz: 431ecf5959422c5d7c1008adf7f74a8487447d3a313842caabd87391b2f531f3
  el.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  el.refiner.json.xz: ce4ce0217fa7a004a13b3bffb415250cd257e73e7ae3d65175044570ff4ce3b3
  el.tags.json.xz: c5b9b34ef618dde239ad723b8deed36ee2f76b70d9483d40f8cea163b9d0dde3
  el.treebank.npz: 145f2e37e5d21f84c5f1162e01bd2316d8779932e5f6190f97de292643bfb84c
  el.udpipe.model: 619a01084586b16909f07abbe1afe5636697cfc88fe2dec0f39b1c3a7356cd86
  el_gdt.current.classes.npz: 092b3398609453287e4858fb2f9e4e68a6c25eca20f255ea1d0414d3e6f9f5d6
  el_gdt.current.confidence.json: 7c9e084ebfbfef99e63af4fbd628850d3690250a619c27c6bf1ad30a0e76a704
  el_gdt.current.exceptions.json: 64fc9b5be3b0a7127b312ce65cf3bda2bb96ba25932abdc8f6b598dfb89ea30b
  el_gdt.current.labels.json.xz: a9835fc2e416053d7311bea5abac09136f7a85987c2ae09f4455148ad7f10cf8
  el_gdt.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  el_gdt.current.refiner.json.xz: 1d1617f46e2803c545d6b9587f63ce6e7103a7fddf8eb324bc4ac44dc632fd29
  el_gdt.current.tags.json.xz: 8982d5d35b59d379ffbd8710c0f063f776756ccf5cdfe4e3d9a73a29bba5bdb4
  el_gdt.current.treebank.npz: d718fee01e63344d80c5d742cc2b42af61665f2a31215cc99899fcbd5400046f
  el_gdt.current.udpipe.model: aae09f6ac5678318b4e59301ddfab19a94b01a98dfb74568691f93e0815f8726
  encoder.npz: a45022fad956b3c0551f8eb97685f603092ebfd93466046abdb697e6b24a1421
  grc.classes.npz: d04e16a09e3917e68631b47ff1cf702195c5e27c6d22446b81cdead61c3acad4
  grc.confidence.json: 648684e9f2ba746f12789ad332585f0ccd59aa444371c5e1f06f681559b96bcb
  grc.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  grc.labels.json.xz: 910839dbd9714a1ce29242bb2779bb219ba66effa7a166af4e50b56ec21c3f81
  grc.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  grc.tags.json.xz: dc2526afb5f913c97441fed73869985821ca35616f4b883c72fbe18cf4026f4c
  grc.treebank.npz: 57c35cb7025f79d0bb0abc3bb377530dc06a9bb328e08b85ade5e4b3eb74a701
  grc.udpipe.model: 426e1a7e2bc2ddb62269d880337ce3d5003fd4298f144ad948d3f165769a574c
  grc_perseus.current.classes.npz: 8a8fdbb4480f4a03209e0df9ff5592f439de101ed1b389492ea3a1379cdddbe5
  grc_perseus.current.confidence.json: 41b919ee40d659765b41f1db706d92726748c06632be7e7db064b7d97cc4d663
  grc_perseus.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  grc_perseus.current.labels.json.xz: 7b417cbc6dbbba7ccc8875eaf07cde7189abbf9ea473f65549e3451aa5aa74e2
  grc_perseus.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  grc_perseus.current.tags.json.xz: b94b4bfae4a7235c86dc4f5d5b87093a42ad43eabb5253880522649ad37e30bf
  grc_perseus.current.treebank.npz: 8004951e87a3193ecdb8e9da1389441d1ad8b4be621fce8f7548d2f78fa07754
  grc_perseus.current.udpipe.model: 313af5c4fc7e8c5302726f607a0b5b3f8b87864007e075aa9a69209654d5e6ae
  grc_proiel.classes.npz: abae5440d2c19fb9126098fb7ef1a43eb7c2f4b8ce22fc83470f3bcd20640c4f
  grc_proiel.confidence.json: ae77a31c06e0c53b62e84602c2f80413d64d59d9202ef90ed031067c87483506
  grc_proiel.current.classes.npz: 6c1c27b58fe94b972ffefb1fc599c9cf53c9458c48b16a7dd7881f6231bcc447
  grc_proiel.current.confidence.json: 93d783659a96d1d03f20fdf3b7067e6fc1646e12d53b03f9c65b2250463819ff
  grc_proiel.current.exceptions.json: 3a3ca82ca103268ea7881739df0b946d7c5aa1314dcdedd651990d5ddb12cbda
  grc_proiel.current.labels.json.xz: f410495cd8771de8b1ffc597b77d7637289a7eb63b34d221115be76a3580ca4e
  grc_proiel.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  grc_proiel.current.refiner.json.xz: b4c9eaefbb4ca8263db26ca3f6b8fab8516c4be83011fb1e6876dcad335e6461
  grc_proiel.current.spacing.json: 83dfe5afbdc73b4cecfed808e8b099ef00b8ac1cdaa20daef5ca0636382ef215
  grc_proiel.current.tags.json.xz: ec86444bed755b76dffd1b0130d494b21cae78f5f76f50c15e90f633b61485f6
  grc_proiel.current.treebank.npz: 5345f05b292c90644ee27a1b834974ed22091b7dacabc201d84e0ef207443d2a
  grc_proiel.current.udpipe.model: 1e6f8bac366ead38437816beab9a641dc8606f9971b047563d317deb49dccbd4
  grc_proiel.exceptions.json: 3a3ca82ca103268ea7881739df0b946d7c5aa1314dcdedd651990d5ddb12cbda
  grc_proiel.labels.json.xz: 6e887c31928c2d0c223a5d8f5e4437735d85d0db2fda5722a9dc2914b769df50
  grc_proiel.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  grc_proiel.refiner.json.xz: 50c43fc6fe16c512183a02e548b7c44b4f20d72fac1c655c49c684f542a36d62
  grc_proiel.spacing.json: 83dfe5afbdc73b4cecfed808e8b099ef00b8ac1cdaa20daef5ca0636382ef215
  grc_proiel.tags.json.xz: 8557fce946ef22aadf86f722a7bc193771f071f05c85a7b214b641a9dfff827f
  grc_proiel.treebank.npz: c0bc045c1e77db77dbcc56d52bc9da68640b5a32bcde0fc33c11deaf186803b7
  grc_proiel.udpipe.model: eb39cd25f7682b3089dbbc9826477605b004873008deeeb340c055a9a5a32b2a
  lexicon.json.xz: 15373f01339aac7b2fc80408fc5eff6ff2189914cbac1fe0592b0bfd97acefa8
  perceptrons.npz: 9e0648e5d696a01d1330df503aa5bcbc8b1e41b5e7859e0e26da1b620a670d6a
  refiner.npz: cc4406eb9229d9388e068648abbd4fc905bfeeee63292de5206a178353c5121d
  seen.bin: 30e0b84386d6c6503a6656f6585be240071e5a1629cbbd78cf49efe0294baa33
  tagger.npz: e07c057ad9d955caa7f2f6eb3dc23a78bf60c0695f58be446d09320872c730f4
