format: 3
parser: covington
treebank: ga
tagger: own
training_data:
  sentences: 6904
  words: 133361
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 71303168
  raw: 85983232
provenance:
  built_by: scripts/build-models --device torch-cpu celtic
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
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
      LAS: 73.13
      UAS: 81.33
      UPOS: 94.94
      words: 1403
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on ga with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.92
          - 99.21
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
      LAS: 82.78
      UAS: 87.48
      UPOS: 96.13
      words: 3020
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on cy_ccg.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.56
          - 100.0
          contractions:
          - 91.14
          - 91.14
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
      LAS: 77.0
      UAS: 83.62
      UPOS: 93.54
      words: 3004
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on ga_idt.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.88
          - 98.88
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
      LAS: 77.84
      UAS: 83.33
      UPOS: 93.41
      words: 3005
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on ga_twittirish.current with spelling noise in PyTorch, for 400 steps at
        size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 62.99
          - 76.82
  gv_cadhan.current:
    treebank: gv_cadhan
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1004
      words: 9251
      licence: CC BY-SA 4.0
      credit: UD_Manx-Cadhan of UD 2.18, by Scannell, Kevin
      parts:
      - train
      sha256: 8d3dfb468d9f85a5440b4900389ee46b09c60f671eefaeb4929fe54dfb1adcba
    dev_scores:
      LAS: 93.17
      UAS: 96.15
      UPOS: 97.21
      words: 1039
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 85983232
    provenance:
      tokenizer: UDPipe's GRU, trained on gv_cadhan.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 89.31
          - 93.13
settings:
  preset: default
  epochs: 7
  kept_epoch: 7
  word_dropout: 1.0
  input_dropout: 0.1
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.5
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 30000
  max_words: 12000
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 600
  word_size: 48
  affix_size: 80
  upos_size: 24
  xpos_size: 24
  feats_size: 32
  treebank_size: 24
  embedding_bits: 5
  treebank_dropout: 0.05
  encoder_layers: 0
  context_size: 192
  context_dropout: 0.2
  lstm_layers: 2
  lstm_units: 96
  own_tagger: true
  tagger_units: 96
  slots: 10
  distance_features: true
  move_units: 64
  label_units: 96
  monotonic: true
  attach_headless: true
  margin_loss: false
  exploration: 0.9
  aggressive: false
  patience: 3
  learning_rate: 0.007
  decay: true
  dropout: 0.15
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  device: torch-cpu
  second_stage_epochs: 4
seed: 1
files:
  cy_ccg.current.classes.npz: b4ac42e40d4b0829ef5bd7cea24752530a835ae4061eefff538e64bfafb3c5d6
  cy_ccg.current.confidence.json: c2a34c482256f2e1fd425053b2f822425fa1961e016b2f8cbc6b92a65b0c0f25
  cy_ccg.current.exceptions.json: ac1e678e70292dead458936b7aed813cb0d5b20aa022ff9b41af1063dd177994
  cy_ccg.current.labels.json.xz: 095f406001bde495331c46052a7abbb40caf5c6e74ffdbda77cb165cd3a42436
  cy_ccg.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  cy_ccg.current.refiner.json.xz: 60624cd7bebacea1fa19fe97a809ebe69ed9c1779ebe2e65860c7c0d6ad963ed
  cy_ccg.current.tags.json.xz: c196994dbf2e14af6eae34b57942a18a21b8c5f7015685a1d51a08338c192ab4
  cy_ccg.current.treebank.npz: ead668bb64776331cd949c3e1a085d203fef2f0472bbcd3a545ddf57ecf13d44
  cy_ccg.current.udpipe.model: 1fcbddc4176f57a55a5b965ddaaa8f367e6db31aac4cbaee37bd1a2d54d948c6
  encoder.npz: bf8428732b18809f12fabf96f07827aef5a6e46d434f8dd3b530f5f3337210ae
  ga.classes.npz: ee019d7294df0bd2229ad2ef0657db2567642784643ab88e1ba3095df96eaf2e
  ga.confidence.json: 97536d650f025d4f92febc720485f0e2b45b138ba24c7cdef7446b9b91a3a16c
  ga.exceptions.json: 0553f8c70c1301c4af721ecef55b9b7b6cdc449d496f51ab169bf42c9e943524
  ga.labels.json.xz: 15ada80fc49b13499ab60401d4ce4997bbc43d6278b5478e4748352ef34d2993
  ga.marks.json: a7a82c92ba307b43f785c8683886e97cbf39c624f9a7306bf79545a40c81abaa
  ga.refiner.json.xz: 559344ed1832bf9dac4ff44c1dd4244de9e35741eb422631cb614ed8fbe1cc32
  ga.tags.json.xz: 1e9e82026d38f8f1be3ef391947ee5e742d54369ced0a92e5168aee687e1751a
  ga.treebank.npz: ff4b1ed494f8045e069a2ce3c377ecd485212bcc242965d3d90474b72db8415e
  ga.udpipe.model: 5c3235587ae1d9550284b1afad0f8e1f4f8dd272decadf1e8a28ee6f4458a559
  ga_idt.current.classes.npz: f7606ef965532f340803c87abc7489080af1d4cb2265dbecfa8d6524f5a21b3a
  ga_idt.current.confidence.json: 97524f85fc813c5955350609bbf638ef4aa98180f8c0f800864cbd1e019cc09e
  ga_idt.current.exceptions.json: fe2814b3e55b3fb759a2e74ae959070bbf07d0127ea8ae9f463780d2b5104950
  ga_idt.current.labels.json.xz: 46b1eea81551d500eb2069bf00b8f3ecee9db5f6b41fe8f88d237a3a50146266
  ga_idt.current.marks.json: a7a82c92ba307b43f785c8683886e97cbf39c624f9a7306bf79545a40c81abaa
  ga_idt.current.tags.json.xz: 8d24fe2aedccfd52f4601b91cf1a9493fdd0ab307ad17e5aa8b40bdf435bbd31
  ga_idt.current.treebank.npz: c399bb3470687c9762e3de0e1944b5ebd9f035ce6311e107621481acca675ea3
  ga_idt.current.udpipe.model: f1c2b1733cbca7c322197edff8a2fa48a2c536d0e80d492c27b2dbc69595204f
  ga_twittirish.current.classes.npz: 8c389175efab3c19bba1ebfc89de8888a12b4062c33ca809c26ac6717d9f16a8
  ga_twittirish.current.confidence.json: 15ff8e25aaecf89b4126da5d9a33fcd94a0105031dd8aa6d36180fb724d45de9
  ga_twittirish.current.exceptions.json: bf2c16882a49ec48291b54dc249033124a2c81fc6bf07c65733681d493c43b00
  ga_twittirish.current.labels.json.xz: 2948bc1df394933aa33205124c96b47ea820429b0c444b2d03203de759a47717
  ga_twittirish.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ga_twittirish.current.refiner.json.xz: 2d94fcac5feb1d8675651f0e88f8412cda3bbae9f8b689ce1caa751e9c6771fb
  ga_twittirish.current.tags.json.xz: 409a1d884fce87081fc409c0bee3d62116fd3c16a3ea04a261b29a02b29bcdd4
  ga_twittirish.current.treebank.npz: 7fd803090a9b12dcbbd4f7b7080db5459461e07be16257ca5554fdd25906dcc7
  ga_twittirish.current.udpipe.model: 2c0ec562c8ff7b6ef13231a12b5adeda81d89d27a09e0d03af35c4586bc56f80
  gv_cadhan.current.classes.npz: 80c38e891b4c4dd1dfbbd25d1763bfad44cda04ece6eb83a89403738cc3c8caf
  gv_cadhan.current.confidence.json: c98b21edfa2911095c35ec4f9272421d0877dd7496ffe4def1cdd022fbe1d0e1
  gv_cadhan.current.exceptions.json: cedb1c2f98004dd4c0d56f95c139c4a733c038c794a0f66cd3bd465264620fb4
  gv_cadhan.current.labels.json.xz: 30dc58eea5a371a06c2bd5fa218b7334d9c0960de6327811fa9b6da83f74149a
  gv_cadhan.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  gv_cadhan.current.refiner.json.xz: 407e45caffaba749475aaedec9d9cf7a89ce44cff9b8fc02db9079e66d7c19c2
  gv_cadhan.current.tags.json.xz: 3ad1c30ce0d85f5ddad1daa8293cec772785b4ae5159baa420e6b83ff0cdbbf8
  gv_cadhan.current.treebank.npz: 1cfd207457de03dadd96556ce3b3fce37f996c460a1dac6e74432221c8a714fb
  gv_cadhan.current.udpipe.model: 66820a52784fa75acd97ff012fbb9fa41ce55d1df80c38f7dafaf35f421468e9
  lexicon.json.xz: f7b11ee15c626695d7214a4dbdbe5d422442ba07a02248c15065b172ac217abc
  perceptrons.npz: c035e2c4e013708c4a019514719a882dc8164929d533cd94dfdde45d7a1d85f4
  refiner.npz: bdcc5a936d137b037c5a39cc71c27ee00c4a9173ebee30e52082d9990fa659da
  seen.bin: 80d379c24082d2387e04c02d674adae02238839a6538b334042e4dc30b8bbd37
  tagger.npz: aa9ec6b0c9ca50afb82dde8bccf28d67e37b56ea94ec36e7bd152e198efe85a2
