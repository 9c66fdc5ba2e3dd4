format: 3
parser: covington
treebank: en
tagger: own
training_data:
  sentences: 24214
  words: 407479
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 72351744
  raw: 82837504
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
      LAS: 84.05
      UAS: 87.08
      UPOS: 95.1
      words: 25148
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 82837504
    provenance:
      tokenizer: UDPipe's GRU, trained on en with spelling noise in PyTorch, for 8000 steps at size 24
      udpipe_tagger: kept from the earlier bundle en, whose udpipe.model has SHA-256 126bbc38e3e1a8837f7a767a5c20f2fa20a306437c239f74ba350f6556dda92d
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 90.73
          - 93.0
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
      LAS: 85.67
      UAS: 88.45
      UPOS: 95.53
      words: 25054
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 82837504
    provenance:
      tokenizer: UDPipe's GRU, trained on en_ewt.current with spelling noise in PyTorch, for 8000 steps at size
        24
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 94.65
          - 95.7
          contractions:
          - 90.34
          - 93.16
settings:
  preset: default
  epochs: 20
  kept_epoch: 20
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
  max_batch_words: 3000
  word_size: 64
  affix_size: 112
  upos_size: 24
  xpos_size: 24
  feats_size: 32
  pretrained_tags: false
  treebank_size: 24
  embedding_bits: 5
  treebank_dropout: 0.05
  encoder_layers: 0
  layer_mix: true
  context_size: 192
  context_dropout: 0.2
  lstm_layers: 2
  lstm_units: 128
  own_tagger: true
  tagger_units: 192
  slots: 10
  distance_features: true
  slot_dependents: false
  labelled_moves: false
  move_units: 96
  label_units: 128
  monotonic: true
  attach_headless: true
  margin_loss: false
  exploration: 0.9
  aggressive: false
  patience: 3
  learning_rate: 0.008
  decay: true
  dropout: 0.27
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  device: torch-cpu
  muon: true
  bfloat16: false
  second_stage_epochs: 20
seed: 1
files:
  en.classes.npz: 83de0bc818bb284bef46515320475611f4c35207cd6ef07885ec531f44f3d946
  en.confidence.json: e1f91e9116c473bd76ea64b0428330e6106932706dd6db6d1674d4d8c3d1177c
  en.exceptions.json: 0c93437e1c46d42ce39d119e81b20fa0ee28b55168d27d38841effe672e77ab6
  en.labels.json: 15f48856dc5679f1e6497c3b21dc7838278ee1422f13361b49a009bde27638a8
  en.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  en.refiner.json: 99c6deea69616309532040745093a0e8296f2b8f5cd7bf0d9423ae171b8f3005
  en.tags.json: 583e48c8a87655b0d71291b170ff34d0574f3362ee315d95e198cbd6b7720a36
  en.treebank.npz: 4569caa2d1c369a8643eace09186e88bedb4212c7cbb8f518bee94d89f9ae979
  en_ewt.current.classes.npz: 64c953a54b70e85f1861a078943f1bf5d835d7457243d7fb3ad3656d83adcc85
  en_ewt.current.confidence.json: aded2868b0800aee57e1967413c883ddb80896772a7603ef43e9ac3ad8517af6
  en_ewt.current.exceptions.json: c2b7386461309218a4eba944691d43d04b21562f82b779d9366cd7456f1a8cfd
  en_ewt.current.labels.json: 4c8d936ad4c8056c911f5cc161f8a885fea0f353a0df20ecf22e7570e884d7c5
  en_ewt.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  en_ewt.current.refiner.json: e54ce809bb41e0b53a68ded41b6f959b95a5bb84cfcf65e6a14d71993151465b
  en_ewt.current.tags.json: aedec216e958bef96dc983b82c3ef597fee11936d65e2499e8b2132fa623fe96
  en_ewt.current.treebank.npz: df68ec7ddbc58e7431e08fee6430dafdf6a4774001d348442afcf4b43e35c010
  en_ewt.current.udpipe.model: 51c42a96abbeb576b1ac77d6f6a63355e92e580eb441d5243be466dccea56801
  encoder.npz: 5ed0fed67b1ad7e424f12cd9f8e9b05368d15853dfb9f9ab38c9c870fd383cd2
  lexicon.json: 2e297520c20539610a6a3ae85e906b6571fe3178b38cd9b5f015fe12954c2b1a
  perceptrons.npz: e283ad63470297f2d0bc6f9e1a3bb6f8fee63a85aedb2849af2554a9bef41b97
  refiner.npz: f6945ee42993f15298f7e42d4c51e2a0328c4bd2aeaa55e8d1d6078234c7b826
  seen.bin: fbfb00dcb4110736860da7217373cb37c5170120d4a7192c6de1b498af7d405b
  tagger.npz: a008baaae6efa2b2c068e7d91cba98be069feab94e726d3fb28d377ba9999df8
  udpipe.model: 08cfdadb22c57eeefb6eceee51ebfe502e0ace3eabb2357d3497981b2c2c5d50
