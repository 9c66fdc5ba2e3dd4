format: 3
parser: covington
treebank: es_gsd.current
tagger: own
training_data:
  sentences: 13865
  words: 311689
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 73400320
  raw: 93323264
provenance:
  built_by: scripts/build-models --device torch-cpu romance
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  es_gsd.current:
    treebank: es_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1289
      words: 34112
      licence: CC BY-SA 4.0
      credit: UD_Spanish-GSD of UD 2.16, by Ballesteros, Miguel; Martínez Alonso, Héctor; McDonald, Ryan; Pascual,
        Elena; Silveira, Natalia; Zeman, Daniel; Nivre, Joakim
      parts:
      - dev
      sha256: 398df08523074874c54edc6d5af009a50cf0c7e2416fab1a34326989632dcfc6
    dev_scores:
      LAS: 80.19
      UAS: 85.14
      UPOS: 93.75
      words: 3008
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on es_gsd.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 99.54
          - 99.54
          contractions:
          - 96.3
          - 98.08
  ro:
    treebank: ro
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 687
      words: 15366
      licence: CC BY-SA 4.0
      credit: UD_Romanian-RRT of UD 2.0, by Mititelu, Verginica; Irimia, Elena; Perez, Cenel-Augusto; Ion, Radu;
        Simionescu, Radu; Mărănduc, Cătălina; Popel, Martin
      parts:
      - dev
      sha256: f664be1dd29869a638fb58d9b26a258a575a7448bd1da3dcfae3eb41bb61f90c
    dev_scores:
      LAS: 73.65
      UAS: 81.73
      UPOS: 93.15
      words: 1708
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on ro with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 94.31
          - 94.31
  fr_gsd.current:
    treebank: fr_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1357
      words: 32662
      licence: CC BY-SA 4.0
      credit: UD_French-GSD of UD 2.16, by de Marneffe, Marie-Catherine; Guillaume, Bruno; McDonald, Ryan; Suhr,
        Alane; Nivre, Joakim; Grioni, Matias; Dickerson, Carly; Perrier, Guy
      parts:
      - dev
      sha256: f41693699ad9be96636401b309115290a41d2e21fb6daac7581dd517479f4cdb
    dev_scores:
      LAS: 79.12
      UAS: 83.81
      UPOS: 95.28
      words: 3008
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on fr_gsd.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 97.05
          - 98.32
          contractions:
          - 94.3
          - 96.3
  fr_parisstories.current:
    treebank: fr_parisstories
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1803
      words: 29395
      licence: CC BY-SA 4.0
      credit: UD_French-ParisStories of UD 2.17, by Gerdes, Kim; Kahane, Sylvain; Mahamdi, Menel
      parts:
      - train
      - dev
      sha256: 8ab0bebc03c823da4418f3b89fbc673cf2545ff9c4408525d40d16f225df0064
    dev_scores:
      LAS: 78.81
      UAS: 83.11
      UPOS: 97.98
      words: 3020
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on fr_parisstories.current with spelling noise in PyTorch, for 400 steps
        at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 86.96
          - 86.96
  fr_rhapsodie.current:
    treebank: fr_rhapsodie
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1895
      words: 28238
      licence: CC BY-SA 4.0
      credit: UD_French-Rhapsodie of UD 2.17, by Gerdes, Kim; Kahane, Sylvain; Nakhlé, Mariam; Yan, Chunxiao; Etienne,
        Aline; Courtin, Marine
      parts:
      - train
      - dev
      sha256: ece7e96d5533749936a4e76d8b4a42a23b6064a446ea92c41c57b05103408455
    dev_scores:
      LAS: 75.86
      UAS: 79.51
      UPOS: 97.57
      words: 3007
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on fr_rhapsodie.current with spelling noise in PyTorch, for 400 steps at
        size 24
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 86.15
          - 95.77
  it_markit.current:
    treebank: it_markit
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 847
      words: 27259
      licence: CC BY 4.0
      credit: UD_Italian-MarkIT of UD 2.17, by Paccosi, Teresa; Palmero Aprosio, Alessio; Tonelli, Sara
      parts:
      - train
      - dev
      sha256: 6c742bc8baf5439b7d917db1865505941cc97174a22629ae9abe52d8a8699a8c
    dev_scores:
      LAS: 77.71
      UAS: 83.94
      UPOS: 94.96
      words: 3033
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on it_markit.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 99.53
          - 99.53
          contractions:
          - 97.26
          - 97.86
  it_old.current:
    treebank: it_old
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 892
      words: 30354
      licence: CC BY-SA 4.0
      credit: UD_Italian-Old of UD 2.13/2.16, by Corbetta, Claudia; Passarotti, Marco; Cecchini, Flavio Massimiliano;
        Moretti, Giovanni
      parts:
      - train
      - dev
      sha256: 6bb55dbaf76ff37ab55ed94d8c06eac8b2b6d2d713f87584f9e46cac22c7ed12
    dev_scores:
      LAS: 69.49
      UAS: 76.88
      UPOS: 91.26
      words: 3019
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on it_old.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 86.57
          - 90.62
  it_parlamint.current:
    treebank: it_parlamint
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 289
      words: 8942
      licence: CC BY-SA 4.0
      credit: UD_Italian-ParlaMint of UD 2.17, by Alzetta, Chiara; Sartor, Marta; Montemagni, Simonetta; Venturi,
        Giulia
      parts:
      - train
      sha256: f4e96452fc7de1dc9836eea18302549578b3e1c8061dc544af58655e203c2ecd
    dev_scores:
      LAS: 78.12
      UAS: 81.91
      UPOS: 95.93
      words: 1056
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on it_parlamint.current with spelling noise in PyTorch, for 400 steps at
        size 24
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 96.77
          - 96.77
          contractions:
          - 95.83
          - 97.87
  it_twittiro.current:
    treebank: it_twittiro
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1152
      words: 23950
      licence: CC BY-SA 4.0
      credit: UD_Italian-TWITTIRO of UD 2.17, by Cignarella, Alessandra T.; Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - train
      - dev
      sha256: b6ca4b5a62ba229674db4362db83d58b99d0f561281a7187c0504363bafcf49c
    dev_scores:
      LAS: 74.72
      UAS: 81.88
      UPOS: 93.81
      words: 2666
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on it_twittiro.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 62.14
          - 66.67
          contractions:
          - 91.45
          - 91.45
  la_circse.current:
    treebank: la_circse
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 751
      words: 12388
      licence: CC BY-SA 4.0
      credit: UD_Latin-CIRCSE of UD 2.17, by Iurescia, Federica; Gamba, Federica; Cecchini, Flavio Massimiliano;
        Mambrini, Francesco; Moretti, Giovanni; Passarotti, Marco; Ruffolo, Paolo
      parts:
      - train
      - dev
      sha256: 7293c76f1002f2e8bd579e04bcbf0acbde382fcd80eaa8d55588f7b3b2b39f65
    dev_scores:
      LAS: 40.62
      UAS: 52.72
      UPOS: 87.76
      words: 1381
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on la_circse.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 14.43
          - 14.43
          contractions:
          - 84.38
          - 84.38
  la_llct.current:
    treebank: la_llct
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 698
      words: 21231
      licence: CC BY-SA 4.0
      credit: UD_Latin-LLCT of UD 2.17, by Korkiakangas, Timo; Cecchini, Flavio Massimiliano; Passarotti, Marco
      parts:
      - dev
      sha256: 53a5fcb67f2ac975a7e1c2f38e91aa59d731d443e91e8f6491ba62be42fd7cc8
    dev_scores:
      LAS: 84.44
      UAS: 87.21
      UPOS: 98.47
      words: 2423
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on la_llct.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 100.0
          - 100.0
  ro_nonstandard.current:
    treebank: ro_nonstandard
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1124
      words: 19280
      licence: CC BY-SA 4.0
      credit: UD_Romanian-Nonstandard of UD 2.1/2.18, by Mărănduc, Cătălina; Perez, Cenel-Augusto; Bobicev, Victoria;
        Mititelu, Cătălin; Hociung, Florinel; Roșca, Valentin; Untilov, Roman; Rebeja, Petru
      parts:
      - train
      - dev
      sha256: 88ef05a5706a77c2fdf0f39ddfaca5ef5e55a84b522dbe6509da315485bd5299
    dev_scores:
      LAS: 62.48
      UAS: 72.61
      UPOS: 89.55
      words: 2172
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on ro_nonstandard.current with spelling noise in PyTorch, for 400 steps at
        size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
  ro_rrt.current:
    treebank: ro_rrt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 687
      words: 15365
      licence: CC BY-SA 4.0
      credit: UD_Romanian-RRT of UD 2.16, by Barbu Mititelu, Verginica; Irimia, Elena; Perez, Cenel-Augusto; Ion,
        Radu; Simionescu, Radu; Popel, Martin
      parts:
      - dev
      sha256: fa8207e5b278b07845c5acb2f130bd5ce3697391a303d6c47918c4fdde5be800
    dev_scores:
      LAS: 75.94
      UAS: 82.03
      UPOS: 93.79
      words: 1708
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on ro_rrt.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.31
          - 95.31
  ro_simonero.current:
    treebank: ro_simonero
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 394
      words: 13147
      licence: CC BY-SA 4.0
      credit: UD_Romanian-SiMoNERo of UD 2.16, by Mitrofan, Maria; Barbu Mititelu, Verginica
      parts:
      - dev
      sha256: 4bc0f5034c789334ff74076db489973c8cabe4021117ee2e4a22d4c30fbe4976
    dev_scores:
      LAS: 82.1
      UAS: 86.0
      UPOS: 94.81
      words: 1464
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on ro_simonero.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
settings:
  preset: default
  epochs: 4
  kept_epoch: 4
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
  encoder.npz: 041ff389eed8837b37526ef94149fce50444bd2e08acb7da306a7c330b02c34d
  es_gsd.current.classes.npz: 7b308d62be42c7214dd2139c2eae443f0c542e91d99c15f029cbd13692f3dfd1
  es_gsd.current.confidence.json: 2ae446c2eb8a8f4c09218d8e70733a47f554acd327d3ac2abf6eae5ea75bb80b
  es_gsd.current.exceptions.json: 9e47ac0e87cc7399789f88cf82f2d650fdbe2d2b10cee57c9f37e5d578e11a58
  es_gsd.current.labels.json.xz: 2dd07d58aa87fa426fb3f0b524b4d0a791aea4d353f4557e23c16c049779125c
  es_gsd.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  es_gsd.current.refiner.json.xz: 44517064b237592624417bddea1ef926ec0663228a5ebe1f06306a0cd5452906
  es_gsd.current.tags.json.xz: dbc1ca944734c4ac18de813d825ce5c114b5c37d92906e5b5f8b8a78d0396079
  es_gsd.current.treebank.npz: 80d0cd338ec7dd92021924ae95b3dea88dd5ecee7835544f5f0f5f7df08ecfc5
  es_gsd.current.udpipe.model: f758b227e02b4b908df2d2357dc0d1828ac1a4f8c0ca5a25df0bd2db0da53e66
  fr_gsd.current.classes.npz: d713103b337461dddd7f8cfad72d3f613c22f46e44c20529543acd01b1c93649
  fr_gsd.current.confidence.json: c2ce54882eb5d705c3aa67b5e2d539c44860ddeae01322de3edfc4ff4d52afdf
  fr_gsd.current.exceptions.json: 66ea392ef3386ab1220b27fe07452a6f0c4658b0f2bbaf7f32a1afdcd42a0534
  fr_gsd.current.labels.json.xz: 8009f0cb40e4c44bf3761d1949472d5fb4711fbfaf5c44674f95253abea289cd
  fr_gsd.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  fr_gsd.current.refiner.json.xz: 0b73197e593313157fabd22906f8a8dbfac19eaffa71a67d07577ea6c64ca05b
  fr_gsd.current.tags.json.xz: 0af77965826981230f81affab6d622d0da0f38522f9c3a4d50163f6d983f1aec
  fr_gsd.current.treebank.npz: 0dee7d662aeb3bfb6c3ae3978f93d0ded45a8d605d6c165db8c094a647394b4f
  fr_gsd.current.udpipe.model: c0a1b7446e0d9b32ef4a647f33ec23d909c021687e4f71d697e39167bb13fb10
  fr_parisstories.current.classes.npz: f1e0ae5ce764bb3169c2d97d178538e46b9d38a5d79c882b4d68271f709c9ab2
  fr_parisstories.current.confidence.json: c43e88940c5e2c47034e29de33f1ae979d99064b8288e4d2ee43dc4943ab9dc6
  fr_parisstories.current.exceptions.json: 7a129c4be3ab00b49ca0f0835362f1bf8c385cd32797f3b063a346db66b2711b
  fr_parisstories.current.labels.json.xz: ca2c24859a662875d8e00efc67c02e3a2e2ce3fc92de87938585d7ef1c1e6c0b
  fr_parisstories.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  fr_parisstories.current.tags.json.xz: 332e7a12055480f295c9f9ef43e0a1adc3e7db4779daeeb2e1cc75a6e0a8ccbe
  fr_parisstories.current.treebank.npz: d3e2a2e28c5c4e2c8f9da67d16e9277aaab81674b116189a8ed25d4b677feab0
  fr_parisstories.current.udpipe.model: 47322326558ca775f1d0d9df7dbc3fddca8e306a4192845181da4106fac79a36
  fr_rhapsodie.current.classes.npz: ce39b8218fad74bfc22a8a9617ae7463df09c15f0db4257331ac93335f5138df
  fr_rhapsodie.current.confidence.json: fda98234678546691bf6fb104b7c74b7fd13c58725b1dc37d4e40ad0f0227c41
  fr_rhapsodie.current.exceptions.json: b31a0d5bf20c43da0c2082a7d21ff9007421931260c85b2d8b0af9be11bb2f25
  fr_rhapsodie.current.labels.json.xz: 1727eb68bd11915c657ff9b3b441f84bf96976a3a19a3f57c705075199600ef7
  fr_rhapsodie.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  fr_rhapsodie.current.refiner.json.xz: e568e03c2c981dcc2b2873ec2b99ee5f1c694450028b336960273d7fc2451fe9
  fr_rhapsodie.current.tags.json.xz: 1241cd195262c0004123961d90ba10fed53358264e1255254784301270c5c9f4
  fr_rhapsodie.current.treebank.npz: b7ff45d7595d14bfc5c3d47758374d3fd8d051538f2a8c2e68db8c3bc976281c
  fr_rhapsodie.current.udpipe.model: 7bdde0b7a14a10913e55c117ddc0feae1394bbc5542016a04f76eb0f72493a0d
  it_markit.current.classes.npz: ac9d90ce3df1056d595e52890b400f10c3f4ef7fa6360b5a9b03cdc138836997
  it_markit.current.confidence.json: 923d23e82982d6731108e03bdd8834a2322068a214853ae36b2020007194b75c
  it_markit.current.exceptions.json: 1435f4198ea2e8680a637b8f98c2b13fc699b4f1fca8ae62058aaef8488c725c
  it_markit.current.labels.json.xz: 4e73475dd5eabdc3a7abe7bd027dc89f978b2e7a4a0e5145a67a04a1cba3e119
  it_markit.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  it_markit.current.refiner.json.xz: 53b66587ab27f0ddf7d8d442acc00c88fdea345e80aad7b49f65adf4607c6fc1
  it_markit.current.spacing.json: 98f42323047588dbb2f5e5a42ed101ddf8d234a3131b1ef47b9e02bb0341a5e8
  it_markit.current.tags.json.xz: 33f57c82b6d506ee41d882bf2ae15c93a335e0cc254d60e3e68da60bc5c8b5ee
  it_markit.current.treebank.npz: 6ba2c62498af182966f0af7be37e87a3b2be3886842c12533731fdf967f4516e
  it_markit.current.udpipe.model: 25189b8125ecdfcf8c2bdc2c67823176383ed55421b878c3bcc54dc3cc481648
  it_old.current.classes.npz: 9fe34b3b819929b015927041a636dafdbfb5a3c54adf152cc8704da8e5c53f29
  it_old.current.confidence.json: aa4644f8c23138171ec7905272cfbc781589f1e12d2e82ee31f67ca0d315b096
  it_old.current.exceptions.json: 9f8a03740f638db7f4016574fd822a0c6e62df1924fadf846a4f18ca03db9d6c
  it_old.current.labels.json.xz: 6a3a0a9f2f5c52276986d955921f72d4bfd994c1772f60eb644f7f53f50e4d20
  it_old.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  it_old.current.refiner.json.xz: d74ee283814b4b4e26f0ccc39f7b84bf3c185fa1631aac519fcb387251be240e
  it_old.current.tags.json.xz: deb4ff9aa84364702a7682e71b77f2429bf70a98f1cf4d38e1918e9e8b04a7ef
  it_old.current.treebank.npz: a4480655e65e7d5ce6b0c786fc26cf26859b91bf14189cd109c4608d88e42424
  it_old.current.udpipe.model: 69b760b3d0f29a19270b010b260c86101f2a739a573dc06cc67932d00568ba8d
  it_parlamint.current.classes.npz: 767571075d50908a9d590c95096d73c3c82a2051f78d9473177b71e87cdb7324
  it_parlamint.current.confidence.json: 1d2266345cfa9b583c7836109b5521c5459569e868601945d4925fc4a4535720
  it_parlamint.current.exceptions.json: c82a9691a35544145d4fc442dc3ed58ba30a2a7f2260e5a14b44890175ea57b0
  it_parlamint.current.labels.json.xz: e4baec52fd112bfe7561a010971147934fe8c798a15a39ee7f9ee8276907dc9b
  it_parlamint.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  it_parlamint.current.refiner.json.xz: 8f92ca78948d7b224557046ad5a0182b828a8758f748eb542fc4de0cf3128e2f
  it_parlamint.current.tags.json.xz: a514f31168fce9437f2a4cf1cbd9df0a1898dda10d89e3f4a90349246084fd16
  it_parlamint.current.treebank.npz: 062595bff56af2e017292e43c24dc6efebbb3a16a9e8cb6d2dbac51a125ca588
  it_parlamint.current.udpipe.model: 2a15067a8959cb581b7fada000dc16f2b03632cd8edaec53054b6287bd9dc0ac
  it_twittiro.current.classes.npz: d97e35f8be40268f74413634579a023e103e71010dc72780097ff05c7d6e8ef7
  it_twittiro.current.confidence.json: 4195d8be2832b978594b5449adac449d5b14c99e5cc29112bc58dc0552dda017
  it_twittiro.current.exceptions.json: c4f04fbd3d5e8bfb9a08b6adf5507a919777a2fcf1a2999947efe8d287b6b044
  it_twittiro.current.labels.json.xz: 38ce3643b0551f7ebdf019a3dcfcf435c1eb3e7c2d5bb5dcb1e80f96b282597e
  it_twittiro.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  it_twittiro.current.refiner.json.xz: 3868e35040ac2a26685b4ac80ae2f9daeec8fe7fa02179046f256ef5ce8d00d1
  it_twittiro.current.tags.json.xz: 5538788b31d0d2c8780bb1b5e43a164f7ebb03beb44ec5e51bf8c1e8f4e4a187
  it_twittiro.current.treebank.npz: 8f706cf8a2f34807b66fd0824951793470ea112a717780edccadcfba89181941
  it_twittiro.current.udpipe.model: 617adc19d4df8a4c82bc5b879c9ac1cf85681f31689cf4e65a9558bf7aeaa97b
  la_circse.current.classes.npz: e4322e95ba02dfbc0ff936279dd264f891301156289715a9ab1d193ef9f18bc0
  la_circse.current.confidence.json: c78faea784a9c31f00fc6e7fa1720ad90c9376f06ac5a258c650dbeb83b22694
  la_circse.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  la_circse.current.labels.json.xz: 7d897ae0b1cc2ba9762bbf83c79c094db8a2abd97bcc562c19def23495abec6f
  la_circse.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  la_circse.current.spacing.json: 43f93fedd4e249f0dd56efe224c98018dc00ab3fe7b1a504537415ed29de01c3
  la_circse.current.tags.json.xz: f9ba48ca6b95c1a8d8c9bef62b59be06f6e754a2392e2cbee94808b90fae62d4
  la_circse.current.treebank.npz: 436ab8d9d6f1b04ced261aff2a9cc9fedf60cc8abe610d950059739c93d27b82
  la_circse.current.udpipe.model: 9385eb2a9c9610e860e96062e63599ce65c5787100c26ff93892e4a5a3c7644d
  la_llct.current.classes.npz: 11d69a40fbcfc33b5cde4c556112af6a7d253a5f673c8cc6068a049bbc67fae2
  la_llct.current.confidence.json: 1d537e5434019da6b11c5c5d856b805e030a5af0e588a45ca1b07667156b6525
  la_llct.current.exceptions.json: ef3677a67a2f7eecf7244fa60ea885ee86046d286dee60a9b7f0e3df507b1730
  la_llct.current.labels.json.xz: da0cc42e7d47635861fd420dc4633617489fb6b403cfa3de5c4c1a622f2aa698
  la_llct.current.marks.json: c23476590282cfe4ec583c6732717b837d16fa442529808e285c14a5eaf1880a
  la_llct.current.tags.json.xz: cd1df48d4e1b7340bf89b3f3eb9313602fd4ead3981fb046580afc68a226f638
  la_llct.current.treebank.npz: 59bfed8a5f3bc7abdd31f340f49de2b135a55641d7cb43e74bd785858c57f7ee
  la_llct.current.udpipe.model: b111a860e02934ed0bc396b5f8f395321e4ac5f67a5cf0f72473ed58db50c6fa
  lexicon.json.xz: 67dad12d6cf689e28e41b90437315126dc39cc5cbb9e4b4ad88f6ed3a81b6c0a
  perceptrons.npz: 4e7b5174f53e3564458b7fd8415e8f66737d2bcf55b59a64ee80293f3b819206
  refiner.npz: fcc87a9cfa5e95e7804b83c09431b6c60c3b7a6bc6953f464a7f8da980c8bdab
  ro.classes.npz: 6b87d1f27e1efade874b9c2d1a5a0a2650511f3ca1bf68644fd22a7641e2b2e2
  ro.confidence.json: 561d0b4df8b00db50a59c058a12e5341d787247fde438bd531562b153c4a7a2c
  ro.exceptions.json: 6d45921ee1dbbe73e51d730465001d153ea7753db90d873aebca4b666e53e2e8
  ro.labels.json.xz: 1ec89127509793f8740f1f756638dcc63f5e21f54022ee9fbb2cc6d44978b448
  ro.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ro.tags.json.xz: 5fcda2bdf9b167619b7babb4d19fc97822873563a81548abb93bc9e989d83a4a
  ro.treebank.npz: c612db663e74b458e3c84c9371ba591cb645afdd5c304b33bac722fcaa4038b7
  ro.udpipe.model: 9453fb32fcdcc5d302c3c537c666a16c34b57919fd44dac7732c7426967665c6
  ro_nonstandard.current.classes.npz: da36defa87bf8ca72ba0456e05d8b0a68a161572993aba2413bba3235331a889
  ro_nonstandard.current.confidence.json: fd84c95470895505d92357bf884603fb3a77e0e00d7a7d5d7a3550fd1d5b0a8f
  ro_nonstandard.current.exceptions.json: 8c36f7e31dfc7df353e4bbd439c1fb04997f51c5ee74711ba338279d6399e4bd
  ro_nonstandard.current.labels.json.xz: d5fffeed40b44a68e2740040f2ed36fafc8b18be0c438c66a93af555f0557942
  ro_nonstandard.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ro_nonstandard.current.tags.json.xz: 683741cd0cd5f08569f27deb0827e79daafc7147653223f58c07954843c6bc67
  ro_nonstandard.current.treebank.npz: a1884714843a82617fe4557f8d2b7eb62cbaea3397f68b74d7b308b0e727a7e7
  ro_nonstandard.current.udpipe.model: 16f6adf442ee9cb001c724a8206994799027ef92c01f18da391880f690caa3e5
  ro_rrt.current.classes.npz: ec78d1605b527e25a07a777429289d4138fff8dfe816214379be38feaf273c67
  ro_rrt.current.confidence.json: 0a98fbfcdee770c44eecb095b42a058031de83af7cab5778881c2dc57edb883e
  ro_rrt.current.exceptions.json: 4228d83b5e3b9a28d5bf4ebcc98d4ff003dcd480ba2f592fd18c2409670c15e8
  ro_rrt.current.labels.json.xz: 25eeb5126cc646457fe26735bcc130f1c619230176b51eaf666a3498fc392872
  ro_rrt.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ro_rrt.current.refiner.json.xz: abb1fcf14c13ae4444ab7fd36e8bbf88ae8290b035d9c0af3a73354c85570e66
  ro_rrt.current.tags.json.xz: 6f883b6735cab39afc337098d6d2c468a458dbf368b9cbad632861b08a5054aa
  ro_rrt.current.treebank.npz: 1c7ed51fb485067afccacf4c97595c363cc01c1098d831750cda320302a0a01d
  ro_rrt.current.udpipe.model: 5c1643a4954fea253bb1a5dfdc90ac2609ea61f9de141ef1c99b857c29aee75d
  ro_simonero.current.classes.npz: 30e55731745dba62175fc1cd209617074f7d95adc2b051a8cdd885a5891e6789
  ro_simonero.current.confidence.json: adcd643826f7d54cfd7427c1c775cafb1ee2895c0751feb4decfb4c90c8e9d6d
  ro_simonero.current.exceptions.json: 2035aec65e6e75d295d198009e9a8bba12f995e44823ad41a67207a062eecf36
  ro_simonero.current.labels.json.xz: 58e570b0b386485f03c746ec3b8ec8311d178ffc824153e5b7aa291b0f5c3e24
  ro_simonero.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ro_simonero.current.tags.json.xz: 2f32e0f0528f3723fdb701e5283f5ed148139408ae71c6c17dfbba51e3d80c6c
  ro_simonero.current.treebank.npz: 590a00bd2e768fbec574f7a06e23688ac7d348f372f8d1571e2f6d22fe2ffe0b
  ro_simonero.current.udpipe.model: b217744e9739c848832dcfeef6b585c79aa5cb99af9b23ccebeb211df540a052
  seen.bin: 260f09f37da0a3c27f12e26d53f97f66ab7de4cc18250dab9d1dddacd81f063f
  tagger.npz: 3a3595e84209c09943d6844411a8404dc71a6bfa72386cec7e2fd2faadcd5eed
