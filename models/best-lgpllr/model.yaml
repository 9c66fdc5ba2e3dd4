format: 4
parser: covington
treebank: fr_sequoia
tagger: own
training_data:
  sentences: 8142
  words: 203471
  licence: LGPL-LR
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: es_ancora.current
    words: 47564
    licence: CC BY 4.0
    credit: UD_Spanish-AnCora of UD 2021-10-29, by Martínez Alonso, Héctor; Zeman, Daniel
    parts:
    - dev
    sha256: 8f2aa9bce2ac2a78b52b02633875114ca1943de7507f87e3f47ff3db0ac5ff0e
  - treebank: pt_porttinari.current
    words: 14833
    licence: CC BY 4.0
    credit: UD_Portuguese-Porttinari of UD 2.18, by Duran, Magali Sanches; Lopes, Lucelene; Nunes, Maria das Graças
      Volpe; Pardo, Thiago Alexandre Salgueiro
    parts:
    - dev
    sha256: 3cc3aa8fed5a2669954980596c313e7b2d485144ee0cd9e0fb25aeaf5db50312
dev_scores: {}
footprint:
  psegmor: 245366784
  raw: 245366784
provenance:
  built_by: scripts/build-models --device torch-cpu best-lgpllr
treebanks:
  fr_sequoia:
    treebank: fr_sequoia
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2452
      words: 57296
      licence: LGPLLR
      credit: UD_French-Sequoia of UD 2.0, by Candito, Marie; Seddah, Djamé; Perrier, Guy; Guillaume, Bruno
      parts:
      - dev
      - train
      sha256: 9c344b2484622b9c513918f743528d49d5f4695c8a6f75f4710f1862d782fc94
    dev_scores:
      LAS: 92.57
      UAS: 94.03
      UPOS: 98.67
      words: 3014
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fr_sequoia
      network_words: 50036
  gl_treegal:
    treebank: gl_treegal
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 518
      words: 13278
      licence: LGPLLR
      credit: UD_Galician-TreeGal of UD 2.0, by Garcia, Marcos
      parts:
      - train
      sha256: 5640a3905439d74abbf240e691db1e723414fdd3be29c272a6567f6fb315b717
    dev_scores:
      LAS: 82.68
      UAS: 86.01
      UPOS: 97.06
      words: 1565
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: gl_treegal
      network_words: 13278
  fr_sequoia.current:
    treebank: fr_sequoia
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2450
      words: 57222
      licence: LGPL-LR
      credit: UD_French-Sequoia of UD 2.16, by Candito, Marie; Seddah, Djamé; Perrier, Guy; Guillaume, Bruno
      parts:
      - dev
      - train
      sha256: 6a8216ba3600c401c8153e01c3d4f5ee5a188ad05772145d983ddef2e04771c5
    dev_scores:
      LAS: 93.46
      UAS: 94.99
      UPOS: 98.9
      words: 3011
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fr_sequoia.current
      network_words: 57222
  gl_treegal.current:
    treebank: gl_treegal
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 518
      words: 13278
      licence: LGPL-LR
      credit: UD_Galician-TreeGal of UD 2.16, by Garcia, Marcos; Sánchez-Rodríguez, Xulia; Sarymsakova, Albina
      parts:
      - train
      sha256: 876f8ca1136df6af3f6632ec2ea2737e1d6c079cc5bc1e6a6010c91dca47beb3
    dev_scores:
      LAS: 84.92
      UAS: 88.56
      UPOS: 97.76
      words: 1565
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: gl_treegal.current
      network_words: 13278
settings:
  preset: best
  epochs: 9
  kept_epoch: 9
  word_dropout: 1.0
  input_dropout: 0.1
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.0
  letter_dropout: 0.01
  sentence_letter_dropout: 0.0
  min_count: 2
  max_vocabulary: 15000
  max_words: 1
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 1600
  word_size: 0
  affix_size: 48
  upos_size: 24
  xpos_size: 16
  feats_size: 24
  pretrained_tags: false
  treebank_size: 32
  embedding_bits: 6
  treebank_dropout: 0.02
  encoder_layers: 12
  layer_mix: false
  context_size: 192
  context_dropout: 0.1
  lstm_layers: 2
  lstm_units: 160
  dropout: 0.25
  tagger_units: 192
  margin_loss: false
  learning_rate: 0.005
  device: torch-cpu
  own_tagger: true
  slots: 10
  distance_features: true
  slot_dependents: false
  labelled_moves: false
  move_units: 96
  label_units: 192
  monotonic: true
  attach_headless: true
  exploration: 0.9
  aggressive: false
  patience: 3
  decay: true
  training_words: 600000
  min_epochs: 14
  max_epochs: 100
  large_treebank_words: 0
  muon: true
  bfloat16: false
  int8: true
  second_stage_epochs: 0
  balance: 0.3
seed: 1
encoder:
  name: FacebookAI/xlm-roberta-base
  revision: e73636d4f797dec63c3081bb6ed5c7b0bb3f2089
  layers: 12
  source:
    config.json: d66ed8cd4f2a93b358c245e50736fa389ed4f35c0bae7aad0b32abb20c62b579
    tokenizer.json: a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c
    model.safetensors: 6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb
files:
  encoder-check.npz: b51a907f5fbff8d06980c5866cfa15bbdd148f2bbfb792bc521f3ad0f8dfc896
  encoder.npz: bd574d2e1e1303a28c4ee90dcd92913e4e929a583c68804616ce8d22d62c5b21
  fr_sequoia.classes.npz: 298334b90075856f6e0fe48a3e68ffe7f4f713758d8833f69121980f0f775c72
  fr_sequoia.confidence.json: a73cfc13fcce323be0bdc220977e7bcffe0b03470336751c22f09b90a21a7f80
  fr_sequoia.current.classes.npz: 9c2ca2a2ce9536e9d9eb329d1cd05bd871ce1c93c4de7f8023f13e7d5ffd73cb
  fr_sequoia.current.confidence.json: 8cb0d8a143602faa167a5821bcf095057bc440943154a13db560d2d5e5bd87e7
  fr_sequoia.current.labels.json.xz: d51843843cea3b44de2ce17afc6ed9f623f19643492af0d66e73702ba8c0ceea
  fr_sequoia.current.tags.json.xz: 9f73e0dbbad7dbdcc1ef256c2b10c02ceccef0a63b8f079b297d0bd795ab3567
  fr_sequoia.current.treebank.npz: 1987099369766fca2d0069304cb9eb92ca58b6d801ea431475df1b95a2a6c89d
  fr_sequoia.labels.json.xz: 9490a338f155d341b21feba92e638b80ae9133f23d64adc89f777fda9ee39e5f
  fr_sequoia.tags.json.xz: 0392f19595f4e03f8fdb751e48a98a16cdb893f8195c2e5fbecd1c1a834a2e10
  fr_sequoia.treebank.npz: 23326919a44573303e8e499ac3de26f7b6115f10ddaca6eb50e27154b8382343
  gl_treegal.classes.npz: b45dbde4b0983ee1a6c76c3300e8c3d311c7126693bf1e0ecc4214e5cc51b76c
  gl_treegal.confidence.json: 2655e10e4336b21a126eef0f991853b8c74c90c55e70926450eb4ad52473ed43
  gl_treegal.current.classes.npz: 14f07d3922aec21c609d2403c9c610c2d901409333278e982825afb906306e43
  gl_treegal.current.confidence.json: 4b2fdec0ebf18da34b8c1de495515627b72e9d9b01bf12f703b1ad1cdfa0f031
  gl_treegal.current.labels.json.xz: a315ad2e7be723660c3e7e6c633433679e4058fb5e4fc488de07a30559b6b179
  gl_treegal.current.tags.json.xz: bcb22b162cb1393f238603028c1bc35d5a72e4b60826e6fb93a64fa25a3e1d2b
  gl_treegal.current.treebank.npz: 437fbe387b0c41e2bbaa94ed02bfb24a36fe06dd764f17346ba03e355876a485
  gl_treegal.labels.json.xz: 7f14b2ee7cbd76412c48848cb67360a01b3ec92d162d3de8b6eb2e9fbfb973b7
  gl_treegal.tags.json.xz: bcda7ed95f2fb80c683e3b098a0d98cf1671575cc99f2513d69a4902e15d305e
  gl_treegal.treebank.npz: 02031f7a108460bfdb30dce92b27ea074018d68949bd07313bf0a753aa876d67
  lexicon.json.xz: 4298eb059fdd39e0d7a4e0d1b660b8f4b8272197b05edce01b6ab2092146e688
  mix.npz: 0cb1865131ae36a251f06c2772106af253a33f1a251b2789fb3a49fa0aac2102
  perceptrons.npz: b642fac68621baa10172c25ae207432d9a1a8c51f4d9ef23ca67ef4906d5828b
  seen.bin: acbd8233ad753601a7e9efeac85557932d31f024554f5dd3b5bfafbb349d86a5
  tagger.npz: 8743489c598b33af0cdf102b7a8a6710a9593a2496bb5a7647694ee514874c21
