format: 4
parser: covington
treebank: ar_padt.current
tagger: own
training_data:
  sentences: 5936
  words: 220725
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 74448896
  raw: 113246208
provenance:
  built_by: scripts/build-models --device torch-cpu arabic-nc
treebanks:
  ar_padt.current:
    treebank: ar_padt
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 5936
      words: 220725
      licence: CC BY-NC-SA 4.0
      credit: UD_Arabic-PADT of UD about r2.15 (copy of 2024-12), by Zeman, Daniel; Žabokrtský, Zdeněk; Saleh, Shadi
      parts:
      - train
      sha256: a0d2f96d789e5708399c16f41926b182acfd617f929349f36448a37fb07ace98
      sources:
      - name: ar/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/ar_padt.current
          sha256: 39c4c378416272c411c4418e05f073b8a228e1ea9998aa97585ccb2842fc3ed1
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 564
        words: 8794
        weight: 1
        licence: CC BY
        sha256: 71cc339e1e8d3c5d0e00961bc00902bea34394a2acbf0cb103e23f9bbc1f4f55
      - name: ar/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best-nc/ar_padt.current
          sha256: 39c4c378416272c411c4418e05f073b8a228e1ea9998aa97585ccb2842fc3ed1
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1893
        words: 58462
        weight: 1
        licence: CC0 1.0
        sha256: f5d8211845a627b2d90fbee9c97d8f0d29a037505afdc503952ad3c5b4cb6e09
      - name: ar/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/ar_padt.current
          sha256: 39c4c378416272c411c4418e05f073b8a228e1ea9998aa97585ccb2842fc3ed1
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4718
        words: 36144
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 74c4ceed34a392f11894c92df53dbb76533f8bf1909fa9af4f4a2c463f0165a9
      - name: ar/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/ar_padt.current
          sha256: 39c4c378416272c411c4418e05f073b8a228e1ea9998aa97585ccb2842fc3ed1
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 19709
        words: 137379
        weight: 1
        licence: CC0 1.0
        sha256: 7bf043e5290083567b85b71d4b3a5f13b04d625857d5399899bebc1bbd8c7c76
    dev_scores:
      LAS: 81.21
      UAS: 86.09
      UPOS: 94.29
      words: 3012
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 113246208
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ar_padt.current with spelling noise: 1000 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 84.54
          - 89.62
          contractions:
          - 94.58
          - 95.67
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 95.51
          - 98.0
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
  ar_padt.current.classes.npz: d81f0d0b82c0554a94b4a49b70f70d2b0bba93ac989811e35ae36d0d95329a25
  ar_padt.current.confidence.json: 7a5ec363a366fa1e7dea5f42e754652608e01c640528c03873b258eacc32b9c1
  ar_padt.current.exceptions.json: 155156374cb2dc2749b406c86e5786d8371b192093d7fc8029ef69f84a317971
  ar_padt.current.labels.json.xz: dfef32615f38cdb3a8c0e9290e61478870b421e330d72ad005576184988687b1
  ar_padt.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ar_padt.current.prefixes.json.xz: efdc849229ec0efacef36b5fb44aae6f5418c710068fba3432f4ca56f1583cac
  ar_padt.current.refiner.json.xz: c8382dd2919207c96f31239a1ed9d693629313d1a8ad36822ddee0009d6cfcb4
  ar_padt.current.tags.json.xz: 784dd815f91c10f168b27eb89bc5d3c5077936afa0147cf8004dfd923b7cfb18
  ar_padt.current.treebank.npz: 25905d0ec4d2b54ef5e914efa8f5b52aa70824de2143575858ff7810db00ea05
  ar_padt.current.udpipe.model: a70b05bdb25e2ec88f0dcd93957c871ecb6c984dc8cdcd4082c176f9c854cf99
  encoder.npz: a55551798384a594b1a0ff65f7f014778f588afd0e79fb6a8a9f4ac0267ab283
  lexicon.json.xz: c807174a4d652b62e5ce12d596b0a4a3814aec58b146d6cbd3e09f60f2be7dff
  perceptrons.npz: 05e7c64dba20001bccb2d7121293fbd9ce721fb880fc22908fd6dc91e921cd26
  refiner.npz: 0d4b76ed414ec31b2c6e906b9a88306957481bfbcb4de8d666c1a248911544e2
  seen.bin: 47037d5b0dc102d90e81421385d326232b00623adafb9a2983a30cd292d4464b
  tagger.npz: 5ae2445a3e6535a53f82f7be6077c7bd74ebd6ab2ec8545bd4de61e0687e24a9
