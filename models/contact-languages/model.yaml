format: 3
parser: covington
treebank: pcm_nsc.current
tagger: own
training_data:
  sentences: 11405
  words: 196463
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 68157440
  raw: 75497472
provenance:
  built_by: scripts/build-models --device torch-cpu contact-languages
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  pcm_nsc.current:
    treebank: pcm_nsc
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 7658
      words: 122038
      licence: CC BY-SA 4.0
      credit: UD_Naija-NSC of UD 2.17, by Caron, Bernard; Strickland, Emmett; Courtin, Marine; Gerdes, Kim; Guillaume,
        Bruno; Kahane, Sylvain; Ajede, Chika Kennedy; Onwuegbuzia, Emeka; Tella, Samson
      parts:
      - train
      - dev
      sha256: 92a93bc073525247695a162231bf51437432abf1e3eb3ce1ba71d4573c0bc091
    dev_scores:
      LAS: 85.34
      UAS: 88.75
      UPOS: 96.88
      words: 3014
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 68157440
      raw: 75497472
    provenance:
      tokenizer: UDPipe's GRU, trained on pcm_nsc.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 97.84
          - 97.84
  ht_adolphe.current:
    treebank: ht_adolphe
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2718
      words: 58586
      licence: CC BY-SA 4.0
      credit: UD_Haitian_Creole-Adolphe of UD 2.18, by Adolphe, Jephtey
      parts:
      - train
      - dev
      sha256: a06ccf707f947c5e0012a622237c5f37b7d47d968af1fc02456de9195f1e2f86
    dev_scores:
      LAS: 57.46
      UAS: 62.22
      UPOS: 95.37
      words: 3004
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 68157440
      raw: 75497472
    provenance:
      tokenizer: UDPipe's GRU, trained on ht_adolphe.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.84
          - 98.84
  qaf_arabizi.current:
    treebank: qaf_arabizi
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1029
      words: 15839
      licence: CC BY-SA 4.0
      credit: UD_Maghrebi_Arabic_French-Arabizi of UD 2.18, by Riabi, Arij; Essaidi, Farah; Fethi, Amal; Mahamdi,
        Menel; Seddah, Djamé
      parts:
      - train
      - dev
      sha256: 67b79618cf1c936a8f9baeec9300c91a27ecb9a1c24fb6c6e832e30ac2f02fbc
    dev_scores:
      LAS: 56.05
      UAS: 68.83
      UPOS: 80.6
      words: 1768
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 68157440
      raw: 75497472
    provenance:
      tokenizer: UDPipe's GRU, trained on qaf_arabizi.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 6.61
          - 6.67
          contractions:
          - 43.06
          - 43.06
settings:
  preset: default
  epochs: 3
  kept_epoch: 3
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
  second_stage_epochs: 3
seed: 1
files:
  encoder.npz: fc7f4a20bff0ce90792440d829d012266af44d75de8ea9efddd947c41ef7766d
  ht_adolphe.current.classes.npz: beaeb0727442d46f4d11baa30a4ff62c1b2c70b6233954fbdc53a02537705e84
  ht_adolphe.current.confidence.json: 3670c46f5a2a05c64216f92330bb6b00daeaebc828871238ad67b47dcf24e48b
  ht_adolphe.current.exceptions.json: e6c1844a924c49a017c4294bb65f4d8acacbd7f2beb3f127f79574fd16d2f9e8
  ht_adolphe.current.labels.json.xz: e7fd8a4cea0e50619cb615f1789c91c59e643ab2267e143780ed87ab4d0bdb06
  ht_adolphe.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ht_adolphe.current.tags.json.xz: 3f8d22fe1a8f6c26e3eaaa621e6f47a303dca8d2da860da6dc8619425f5118b1
  ht_adolphe.current.treebank.npz: 75ed79b2106eacb80cc2dc042099e9623074d55b4cc29ca5f328e3d2fa1147ae
  ht_adolphe.current.udpipe.model: 379ffece649ade1d43dfdd2aeb975926f52524a10f826105d6563a5e0046d1f3
  lexicon.json.xz: 59c8ee3b937089e2f119365a6ea1f1cdf3880243c909510e5d298bcdf789fc45
  pcm_nsc.current.classes.npz: 6416671c0f321266ae8ff08bfa815dbc45ccaef5c29077461ab6303083e7bac1
  pcm_nsc.current.confidence.json: f1ce235fdfee467e148b42cda8c83b36495b90a9632929215ec40be8d10799fe
  pcm_nsc.current.exceptions.json: f90d65b4b8b63052390c15e31208cc9366e0ace5bece5135d6f33084e004425f
  pcm_nsc.current.labels.json.xz: 91b2e95433706384e3c76cd0592fbfac7bf860444091581dc72b430afd20133b
  pcm_nsc.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  pcm_nsc.current.spacing.json: 1cf3c46a94706e5534daf78ffa5c1389d239defe568c75393b83453443eff5d1
  pcm_nsc.current.tags.json.xz: 5dfe21b438c02a5eafc49d851e0ed39c20c362eed2b13f290ab8f8ec36a98038
  pcm_nsc.current.treebank.npz: d11ba1bdf3483958e1913f811041da04e919959fc0d0741ae0fd5844a707f0d0
  pcm_nsc.current.udpipe.model: e427d9734328c5f6647115521f1a144a3ed9fa1939766ec9dd4949197d202103
  perceptrons.npz: ec30b32181fcfde90503533f7632a938de32d154a2439be72b316ca57b34a8de
  qaf_arabizi.current.classes.npz: f782d6cf2a55bfbd983fd8aeba858c6c18897094f22d50f54202d04cc28cbe6d
  qaf_arabizi.current.confidence.json: 08f24b73f1a025b0f28ec7078189bd29c3ea84cf308aac58c3c22e07304ad6c3
  qaf_arabizi.current.exceptions.json: 49af5e83f5b77e90b3f241237b8946e4415489573a39b6ab94cbcdedfbd0d330
  qaf_arabizi.current.labels.json.xz: 30da0822cc4c004ad3b63005b5160ba2bd71e4341e0c30637f69bb55ee86005c
  qaf_arabizi.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  qaf_arabizi.current.refiner.json.xz: 32fdfe73ee6a9b24b9c519081f5c0b5d5590567cdc6bf698e5d11175242fb27a
  qaf_arabizi.current.spacing.json: c18b29177baf3d378641ebb6e22a78d2f04418c954b2bd226c86842ffd0ab717
  qaf_arabizi.current.tags.json.xz: 9e3bf314fc689684e57f4d571cabba63d56e8e5f984870f9890777c4138572b5
  qaf_arabizi.current.treebank.npz: ac521e0c6137add0ee564247f7167a61994d69fc64630763c67f9f2c08f963a3
  qaf_arabizi.current.udpipe.model: 604499180fa6c426e9f3eab45e6b37448c194f328b31aa1775bf0f2f125b758c
  refiner.npz: 52bb343f8a68acb998a80b9d04118bfcc9d379581a1957b8ea0633031052e422
  seen.bin: 22b0c35feda05815ddec90eb738e900a92519e2139ccf451875dfdd986fdee3f
  tagger.npz: 2150ad72a983b856f8ca7305d8ef3a6db963151e1035c2cdc629c6ad0f6678f7
