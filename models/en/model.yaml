format: 3
parser: covington
treebank: en
tagger: own
training_data:
  sentences: 24214
  words: 407479
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 79691776
  raw: 95420416
provenance:
  built_by: scripts/build-models --device torch-cpu en
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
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
      LAS: 83.62
      UAS: 86.79
      UPOS: 95.31
      words: 25148
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 79691776
      raw: 95420416
    provenance:
      tokenizer: UDPipe's GRU, trained on en with spelling noise in PyTorch, for 8000 steps at size 24
      udpipe_tagger: kept from the earlier bundle en, whose udpipe.model has SHA-256 126bbc38e3e1a8837f7a767a5c20f2fa20a306437c239f74ba350f6556dda92d
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 90.57
          - 92.64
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
      LAS: 85.17
      UAS: 88.19
      UPOS: 95.61
      words: 25054
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 79691776
      raw: 95420416
    provenance:
      tokenizer: UDPipe's GRU, trained on en_ewt.current with spelling noise in PyTorch, for 8000 steps at size
        24
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 94.49
          - 95.48
          contractions:
          - 90.34
          - 93.0
settings:
  preset: default
  epochs: 12
  kept_epoch: 12
  word_dropout: 1.0
  input_dropout: 0.1
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.5
  spelling_noise: 0.2
  letter_dropout: 0.01
  sentence_letter_dropout: 0.0
  min_count: 2
  max_vocabulary: 30000
  max_words: 16000
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 1500
  word_size: 64
  affix_size: 112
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
  lstm_units: 128
  own_tagger: true
  tagger_units: 192
  slots: 10
  distance_features: true
  move_units: 96
  label_units: 128
  monotonic: true
  attach_headless: true
  margin_loss: false
  exploration: 0.9
  aggressive: false
  patience: 3
  learning_rate: 0.007
  decay: true
  dropout: 0.22
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  device: torch-cpu
  second_stage_epochs: 8
seed: 1
files:
  en.classes.npz: 9dc42f67443cbb084cfb8f155f54554302638650abca60c2ecfe384d8fb0cab0
  en.confidence.json: 9c2c148f6f80d2816a99d285a97b39235518a584d0a8e67f06582a09d99207da
  en.labels.json.xz: ffafb44cff4d4a950e1f0734362a58dca14f491e6a756e9da3dea794e58e1e04
  en.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  en.refiner.json.xz: e68ef2dafaa196258579021fa6e599a69b8c0e471067a3b3e399c83344168e33
  en.tags.json.xz: cfc3f06b954fe114667a60b7bafab7be9f64a43727c5aab618c6573fec23ddfb
  en.treebank.npz: 61c530c0ce390b6f10942c8f4cd59a2941ffdda9113b5499dee292e925a66f74
  en_ewt.current.classes.npz: 28def82fe202a646d7bf95d2101a6edb7b27aff284635c93925df4bea135e388
  en_ewt.current.confidence.json: 80ff124e7a638db66c32c1eb21f31a5c12f84e6e7e54daa1f7c36eb2545eaeea
  en_ewt.current.labels.json.xz: f9bc9602406cb864cc62c5f7ce2517579e59b1abde259ebff53b9f20cb5a64e4
  en_ewt.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  en_ewt.current.refiner.json.xz: f23f7034c04098a19c4e75ec626238ff0888f69aa41d875433054eb1dd51eddf
  en_ewt.current.tags.json.xz: eca09771c56d1b579e99c99a37ecb8a9dd8fc641d530ae8e7ae18c1b570d7691
  en_ewt.current.treebank.npz: 407324c75d07fc22713a255b0e29fb73e0f48ebc7772bb6b49769484bbe908c7
  en_ewt.current.udpipe.model: 51c42a96abbeb576b1ac77d6f6a63355e92e580eb441d5243be466dccea56801
  encoder.npz: 0d414d4a468f66866d6f3faa6c6d8f019c41cfec9ee9cd3e9f6a837421b774da
  lexicon.json.xz: 8580e7ff1c4b23d82d53519e8d67dab51daeee55f3959ac1e7d61565cd493870
  perceptrons.npz: a920a68bfe08ebbf302ba2b3ab542f90af8852a8be796e5434c951c70b710b06
  refiner.npz: 4cc9639ceefd008901dd51bede5166d792fc56ffbfcf898cea514e7cb75e9f30
  tagger.npz: ea863b46c45253e4be610639a7b47560485fde12b81780f31090bc6d7e302bdd
  udpipe.model: 08cfdadb22c57eeefb6eceee51ebfe502e0ace3eabb2357d3497981b2c2c5d50
