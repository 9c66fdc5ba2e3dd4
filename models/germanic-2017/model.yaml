format: 3
parser: covington
treebank: de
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
dev_scores: {}
footprint:
  psegmor: 72351744
  raw: 84934656
provenance:
  built_by: scripts/build-models --device torch-cpu germanic-2017
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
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
      LAS: 74.28
      UAS: 80.81
      UPOS: 91.4
      words: 1256
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 84934656
    provenance:
      tokenizer: UDPipe's GRU, trained on de with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.52
          - 99.28
          contractions:
          - 100.0
          - 100.0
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
      LAS: 85.69
      UAS: 88.05
      UPOS: 96.47
      words: 3005
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 84934656
    provenance:
      tokenizer: UDPipe's GRU, trained on no_bokmaal with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.52
          - 96.76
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
      LAS: 79.7
      UAS: 83.91
      UPOS: 94.01
      words: 3020
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 84934656
    provenance:
      tokenizer: UDPipe's GRU, trained on no_nynorsk with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.79
          - 97.08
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
      LAS: 78.14
      UAS: 83.37
      UPOS: 96.33
      words: 3001
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 84934656
    provenance:
      tokenizer: UDPipe's GRU, trained on sv_lines with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 93.96
          - 93.96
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
  de.classes.npz: bb5c2f4fc99c8de053a80f5e05c8b4ee2b8c0805ecab643c643d0fcf9a5b2002
  de.confidence.json: afc01fab8274c5274bd9e0a851fed40d0feeeec9dc6c85e2668ccb759e0fd5fe
  de.exceptions.json: c785d6c93f152bc4345fefabfe8ad1380d60e231632977197f27daffc0224b25
  de.labels.json.xz: c4d044c42fced13a5e2f1a1e0ce08710f68ef2177f6f242ee5da371ecc3ce771
  de.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  de.refiner.json.xz: 3499340452818bfa1e566592eb80015c162a8bba0f02a1b956fb4733c7335d83
  de.tags.json.xz: 3f4427d5ed1960600f07bdacb8a909ded462557aa9030c0dc985a614e10c56de
  de.treebank.npz: 6024aec5b4af7920562ef2131c80cccb250b6fc973182c5d13777f4091ed7b92
  de.udpipe.model: a204b20a21d2dfcf42dd67d7f00a008a72276b2250d719b078e18a1ec79ce462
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
  no_bokmaal.classes.npz: 6e6ba1ae6d7cea5402c48bef2c6c745561f70d9367f12722365f66c325b82487
  no_bokmaal.confidence.json: 212f19536662d77f8943cc5128d8abe549f77c6023647ae7fb09260548a4420c
  no_bokmaal.exceptions.json: 1dc03a0570d8867a7b27c347a92f4c1fad1bdd8f5140e2d0cd6dc2524c07fa45
  no_bokmaal.labels.json.xz: 2dbe2724b02b8e02150cbc9a46bd89e8737e1b53809976e78c15f32e68e81add
  no_bokmaal.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  no_bokmaal.refiner.json.xz: 77c3b724301f2761b073c05859d45cc73e3a7039c063b743c43693e9d80c93a8
  no_bokmaal.tags.json.xz: 1a8ecdc707d9db821602c1cc3bcfcdeee4b4a5f422dc9d93fce1d1bf7ce31136
  no_bokmaal.treebank.npz: a119bc7b2edb173083761968d93597448302e5d432f1ef4fc36c54132724de32
  no_bokmaal.udpipe.model: b200f2fc412e9a68f6b441f26451ff3cffa1b5375517f00a524807d401da6aff
  no_nynorsk.classes.npz: 946292f1033762cead83f19c6ac965494de8af8e9b6b87f17d3f146659393b97
  no_nynorsk.confidence.json: 4a44f1c42f0b0683006ebb1abd43f70a7716d45eb57fca7360839118e4b5c6ce
  no_nynorsk.exceptions.json: 17208ee808333ce96814518d52d71ac567b5c4ba4eddb589a3742edbb5a293e0
  no_nynorsk.labels.json.xz: 11fb8633d90389c4c6719fade60cc364dc20374b3ed043cff347353fe4adddcb
  no_nynorsk.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  no_nynorsk.refiner.json.xz: e273ee69666d3acc003a9359232ea25355338f7c7fa1c5d95738b4f7df754992
  no_nynorsk.tags.json.xz: cb72139438d322bdd07444ad9f00d1911a9f1a0f2c0058c5cbabbe57a2bceffb
  no_nynorsk.treebank.npz: e9748ed91e7edc5d69548a5e26e4e26714735c28e5e1fc7e08af03af6b7cae4d
  no_nynorsk.udpipe.model: 6a1afc7c06efe68d95a0b41cac623b35e44c0404f49e68380e42aca7cec29599
  perceptrons.npz: 606ba4bb53bc5d43c109bf29932f614a313d8481a17d4d183a3932e134135807
  refiner.npz: 098d8cf68e43290cb830a47f8e0dcb225c89c0846fae12c5ccc2b090707dd633
  seen.bin: 66b3d3ba36c230370cc281e7325d93bd43ecdcaaab7834610ae4b04c39c3c719
  sv_lines.classes.npz: 69cd327d69458dc552281e2783a649318e10a061772d13770b6ccaf09a0c5253
  sv_lines.confidence.json: bb45cfe8974c4fdf5fd64468991aef265d4219ad71c21cd4c93837ed452a1373
  sv_lines.exceptions.json: 76d0ee7038293223e4e77f264c6d147bed94b26082798bb1099831388b55d123
  sv_lines.labels.json.xz: 9d998539066a156cc0da53b892942e454d4c8be2f0de7ab7feff31a5584b2c9b
  sv_lines.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  sv_lines.tags.json.xz: 0bfee8a0dfe3759df210593b6430e7662b14fe71dcc9ab85077746595233d9a6
  sv_lines.treebank.npz: 9644497c6cdb931740438df32c21bb5fbe9e243ad3e8262ebe7accf068e1c351
  sv_lines.udpipe.model: 91c36f24d3cce9907f9cdfca31ebf2b9be00619648fdfe464f8e62ffea76a5e7
  tagger.npz: fb59923ac8df983f9525e45565063abd95251818d78fb2f074e87d96a5555b15
