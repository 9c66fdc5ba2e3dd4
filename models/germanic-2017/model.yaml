format: 4
parser: covington
treebank: en_lines
tagger: own
training_data:
  sentences: 14667
  words: 261874
  licence: CC BY-NC-SA; CC BY-NC-SA 3.0 US; CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: da
    words: 9286
    licence: CC BY-SA 4.0
    credit: UD_Danish-DDT of UD 2.0, by Johannsen, Anders; Martínez Alonso, Héctor; Plank, Barbara
    parts:
    - dev
    sha256: cd6ecbbbfe79192e2652d9e760d3b4786a4ffdd3a24d1af2e9a7447da8fdd51e
  - treebank: sv
    words: 8796
    licence: CC BY-SA 4.0
    credit: UD_Swedish-Talbanken of UD 2.0, by Nivre, Joakim; Smith, Aaron
    parts:
    - dev
    sha256: 92753a522b96b47444f8f50577eb20a8d027d4efaf4a8aaa740bf833dc927f7d
  - treebank: nl
    words: 10285
    licence: CC BY-SA 4.0
    credit: UD_Dutch-Alpino of UD 2.0, by Zeman, Daniel; Žabokrtský, Zdeněk
    parts:
    - dev
    sha256: f959366ee1b4c63c6e660196c9b6f625ff2d1af93c995fafd90c1f6e6d646397
  - treebank: de
    words: 11000
    licence: CC BY-NC-SA 3.0 US
    credit: UD_German-GSD of UD 2.0, by Petrov, Slav; Seeker, Wolfgang; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
  - treebank: no_bokmaal
    words: 33322
    licence: CC BY-NC-SA
    credit: UD_Norwegian-Bokmaal of UD 2.0, by Øvrelid, Lilja; Jørgensen, Fredrik
  - treebank: no_nynorsk
    words: 28174
    licence: CC BY-NC-SA
    credit: UD_Norwegian-Nynorsk of UD 2.0, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter
  - treebank: sv_lines
    words: 61768
    licence: CC BY-NC-SA 4.0
    credit: UD_Swedish-LinES of UD 2.0, by Ahrenberg, Lars
dev_scores:
  LAS: null
footprint:
  psegmor: 72351744
  raw: 84934656
provenance:
  built_by: scripts/build-models --device torch-cpu germanic-2017
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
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
      LAS: 77.85
      UAS: 82.73
      UPOS: 95.72
      words: 3016
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 84934656
    provenance:
      tokenizer: UDPipe's GRU, trained on en_lines with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.43
          - 95.08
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
      LAS: 80.97
      UAS: 84.89
      UPOS: 95.17
      words: 3005
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 84934656
    provenance:
      tokenizer: UDPipe's GRU, trained on en_partut with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.96
          - 99.32
          contractions:
          - 100.0
          - 100.0
settings:
  preset: default
  epochs: 10
  kept_epoch: 10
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
  en_lines.classes.npz: 0f9fb6f25f2b6ea531084cdc2d9dcda21875503cdc4d9f625948ad139eea89e5
  en_lines.confidence.json: 1a015e9f28adf3919df69978bcb7ee58d87b92baab286d84eaf80d1c422f451e
  en_lines.exceptions.json: d00396baa83c3d1d69de27df4f3c7b298c53f876286e49bd6f19f802dec3727a
  en_lines.labels.json.xz: 152ad0b9e52c09e6caebbb88ca06e8ae7bb308a9137471951a24cf658bc92841
  en_lines.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  en_lines.refiner.json.xz: 6e8532c9b3c28f4a60817da4cc8ed2724817c67df8da67b14a800744c0c2a9d5
  en_lines.tags.json.xz: a8e9ffe6fec92ff4158ef0e8c70399ba040541c720d55fb7963a597c476e08c8
  en_lines.treebank.npz: 5f11dce6a5534e71c485166f767faf99e391639f20509b959ca0d7f39ae4b5cc
  en_lines.udpipe.model: a268ddeb576cf74b96ece3161f2d7227bad506cd73a8532967ab22301027359e
  en_partut.classes.npz: 28154e9f6530b63be0b841af7bed09b9182423366e7f4d0e0141cc7a85d3dccb
  en_partut.confidence.json: 064fa8b17b6c83923b710bffcec9cbecc48b0368c79ff7fbc75e6db2e5c2ef70
  en_partut.exceptions.json: 9ebce54896b9ee918c162eabd66dd779338713f52d3a63a5d5d91e2272a02b94
  en_partut.labels.json.xz: c04462a3248c9d5d03e80b9a778b446fdd28e9fbfdf9282e2e449120f25016fc
  en_partut.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  en_partut.refiner.json.xz: 5a33d49971aa9bda6d18d1b27a317c7a70b369817f8537fb221549ae67a7aa65
  en_partut.tags.json.xz: ac52a53a3b53ba13c1231a959fa9ba996e0ce98841dd10c1d298dd087f7a66a4
  en_partut.treebank.npz: b137aabdf343e5de351491d03a7d99c654d62d28163e1706e34e08cd85501bff
  en_partut.udpipe.model: 97afd28044f6a0f48654759d81feea3c656c6c7e5cd0ec85319f35c3125d5e57
  encoder.npz: 4484c42292e60b1e44e4543d52422d1a0450b2827b2cac4a25624e51e88bd17a
  lexicon.json.xz: 41b87956f8124573050ec4505ec9e59e30c6cc66f620df2d78c31b335af60b5a
  perceptrons.npz: 606ba4bb53bc5d43c109bf29932f614a313d8481a17d4d183a3932e134135807
  refiner.npz: 098d8cf68e43290cb830a47f8e0dcb225c89c0846fae12c5ccc2b090707dd633
  seen.bin: 66b3d3ba36c230370cc281e7325d93bd43ecdcaaab7834610ae4b04c39c3c719
  tagger.npz: fb59923ac8df983f9525e45565063abd95251818d78fb2f074e87d96a5555b15
