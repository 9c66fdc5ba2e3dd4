format: 3
parser: covington
treebank: fa
tagger: own
training_data:
  sentences: 7863
  words: 104032
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 72351744
  raw: 83886080
provenance:
  built_by: scripts/build-models --device torch-cpu indo-iranian-semitic
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  fa:
    treebank: fa
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 532
      words: 14179
      licence: CC BY-SA 4.0
      credit: UD_Persian-Seraji of UD 2.0, by Seraji, Mojgan; Ginter, Filip; Nivre, Joakim
      parts:
      - dev
      sha256: 18579c450131c9c0b6307c9f743cfd0f4e0a9c8c8d3697980dcaad5817b8bb85
    dev_scores:
      LAS: 71.27
      UAS: 77.21
      UPOS: 91.64
      words: 1615
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 83886080
    provenance:
      tokenizer: UDPipe's GRU, trained on fa with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 37.5
          - 37.5
  kmr:
    treebank: kmr
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 20
      words: 242
      licence: CC BY-SA 4.0
      credit: UD_Kurmanji-MG of UD 2.0, by Gökırmak, Memduh
      parts:
      - sample
      sha256: 92895f57de11bf5244da82b3954026d5c11caf082dd54ab1b889b81e8f3582b5
    dev_scores:
      LAS: null
    footprint:
      psegmor: 72351744
      raw: 83886080
    provenance:
      tokenizer: UDPipe's GRU, trained on hr with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
  fa_perdt.current:
    treebank: fa_perdt
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 1330
      words: 22609
      licence: CC BY-SA 4.0
      credit: UD_Persian-PerDT of UD 2.16, by Rasooli, Mohammad Sadegh; Safari, Pegah; Moloodi, Amirsaeid; Nourian,
        Alireza
      parts:
      - dev
      sha256: 643948c50b83f13847b04105ebbb7d02bd810a5bd9febcfab741527fddbb0664
    dev_scores:
      LAS: 73.44
      UAS: 79.67
      UPOS: 92.71
      words: 2538
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 83886080
    provenance:
      tokenizer: UDPipe's GRU, trained on fa_perdt.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 55.56
          - 55.56
  fa_seraji.current:
    treebank: fa_seraji
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 532
      words: 14179
      licence: CC BY-SA 4.0
      credit: UD_Persian-Seraji of UD 2.17, by Seraji, Mojgan; Ginter, Filip; Nivre, Joakim; Popel, Martin; Zeman,
        Daniel; Nassajian, Minoo
      parts:
      - dev
      sha256: 1a94d2e219d2fb17d355d4cd09d1c48763e02120e9daf89e9099d2f0fe881a1b
    dev_scores:
      LAS: 68.85
      UAS: 75.85
      UPOS: 91.15
      words: 1615
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 83886080
    provenance:
      tokenizer: UDPipe's GRU, trained on fa_seraji.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 37.5
          - 37.5
  sa_vedic.current:
    treebank: sa_vedic
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 4458
      words: 34001
      licence: CC BY-SA 4.0
      credit: UD_Sanskrit-Vedic of UD 2.13/2.18, by Scarlata, Salvatore; Ackermann, Elia; Hellwig, Oliver; Biagetti,
        Erica; Widmer, Paul; Sellmer, Sven
      parts:
      - train
      - dev
      sha256: 4714b038b634c4fc4ff0f37d2062ca55a21cede71bf0cf0d8b51320f8d7b6e24
    dev_scores:
      LAS: 50.87
      UAS: 63.39
      UPOS: 86.54
      words: 3002
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 83886080
    provenance:
      tokenizer: UDPipe's GRU, trained on sa_vedic.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 34.89
          - 50.95
  sd_isra.current:
    treebank: sd_isra
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 450
      words: 4605
      licence: CC BY-SA 4.0
      credit: UD_Sindhi-Isra of UD 2.16, by Rahman, Mutee-u
      parts:
      - train
      - dev
      sha256: 51eab98a03bcf2a960c8e213bd47b3bd70786866309f41216261f2f148f4e46f
    dev_scores:
      LAS: 66.6
      UAS: 77.73
      UPOS: 85.55
      words: 512
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 83886080
    provenance:
      tokenizer: UDPipe's GRU, trained on sd_isra.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 92.11
          - 97.22
  he_iahltknesset.current:
    treebank: he_iahltknesset
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 228
      words: 5782
      licence: CC BY-SA 4.0
      credit: UD_Hebrew-IAHLTknesset of UD 2.18, by Zeldes, Amir; Algom, Avner; Ordan, Noam; Ben Moshe, Yifat; Howell,
        Nick; Wigderson, Shira; Strass, Omer; Landau, Israel; Dahan, Netanel; Minerbi, Yael; Merhav, Hilla; Kowner,
        Emmanuelle; Wintner, Shuly; Goldin, Gili; Rabinovich, Ella; Gurevich, Vladimir
      parts:
      - dev
      sha256: f262538853954a6775705565ee8ac465a238286cadb5459728460728e1f1b140
    dev_scores:
      LAS: 72.87
      UAS: 78.81
      UPOS: 93.75
      words: 656
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 83886080
    provenance:
      tokenizer: UDPipe's GRU, trained on he_iahltknesset.current with spelling noise in PyTorch, for 400 steps
        at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 57.14
          - 57.14
  he_iahltwiki.current:
    treebank: he_iahltwiki
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 313
      words: 8435
      licence: CC BY-SA 4.0
      credit: UD_Hebrew-IAHLTwiki of UD 2.17, by Zeldes, Amir; Algom, Avner; Ordan, Noam; Ben Moshe, Yifat; Wigderson,
        Shira
      parts:
      - dev
      sha256: 4a111eb26d6ef3d57d1be15360324198b19363c8b9c1bbad3cbb3c386e79d1ed
    dev_scores:
      LAS: 71.35
      UAS: 78.96
      UPOS: 89.69
      words: 960
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 83886080
    provenance:
      tokenizer: UDPipe's GRU, trained on he_iahltwiki.current with spelling noise in PyTorch, for 400 steps at
        size 24
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 47.44
          - 48.09
settings:
  preset: default
  epochs: 8
  kept_epoch: 8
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
  encoder.npz: 0340bf6d82a479a546d6c27a9dda63e91ad6a94fdaec3a8b6d3c05cc06b3c904
  fa.classes.npz: 6a3236f3ed53aa2e04ca96f549604ed915facdceed6272ce21f9017192d77333
  fa.confidence.json: fe0ec7327179a4fdbbc1e413d93128936169225dd50a297881b2b4b7d1c3d65a
  fa.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  fa.labels.json.xz: 0bbd390b77a479f34896f7e3ed94644b583a1358e345282f0cf8bf1f1fe73af4
  fa.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  fa.tags.json.xz: 892c3ecd2792274e74029bad493846fb38593471d7f8a561a233818363ad4a05
  fa.treebank.npz: db2b4cd05e3f7d42a88f9ab228b056872ccc8c2246fb28ca040cdc55773c1055
  fa.udpipe.model: 8fd39350b810c6e6151cfe9c406594106b508ac5d3fb38b64de89c529319a37a
  fa_perdt.current.classes.npz: 31b3922a28befadfd92c397e38e83352c83ef53a73ef8914f04ad7a9f2033675
  fa_perdt.current.confidence.json: c4f68eec52e2538fb26ca9d918de9131858e93ec5e89751fd69255b79b863b32
  fa_perdt.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  fa_perdt.current.labels.json.xz: a0bb04a818f1d9bb29d108ebf69045d587a446db400f5a049f019f4025455c13
  fa_perdt.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  fa_perdt.current.tags.json.xz: ab6f625ae413709d44611cc0b7b44c98b4c7213a19555fbe2054a9d6fcd75bdb
  fa_perdt.current.treebank.npz: 30725af2224b5225de13b86f088182e6e003ed86282fbba38eac830e1c7f8e91
  fa_perdt.current.udpipe.model: 3112c0fdc797a9c23816f462bdf26d3093511faad89d0f55a004493e1f7639c3
  fa_seraji.current.classes.npz: 2297fc3c4104eeae45b09779fd69d18ea19d345da3044dc3241c9c5dba3a1412
  fa_seraji.current.confidence.json: 7530df177175b666f822dfdbb45615d6e69066c23159c5308394b6188695cc2d
  fa_seraji.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  fa_seraji.current.labels.json.xz: 8f8e1e3e8db39d1157700ba1053793a7f793972f24c79821f3f8182176541fb7
  fa_seraji.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  fa_seraji.current.tags.json.xz: 3906c961cd0fc389fd212d3e428edc04fb06187bab174a43e20ef6b2c859fb77
  fa_seraji.current.treebank.npz: a702f424b844506107d6c32826f9d1201e5045f536e4dc11ef46876526f33286
  fa_seraji.current.udpipe.model: c3b019e89b87ea2609c58276538bcd4e637c6ab386a9673fb2b3c888196d3461
  he_iahltknesset.current.classes.npz: 1cf7d48e356c569031780ca7881786fc114ad0148a48ddaa876e6ccfb43f48d2
  he_iahltknesset.current.confidence.json: b8c3372b31be905bb202364cd9f34ba3518d75a1b8477de9858c9e1d98141b74
  he_iahltknesset.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  he_iahltknesset.current.labels.json.xz: cde1eea0f757c6a0314f8887f2c80e95339f1d616db5fc0993047ad4a535fec5
  he_iahltknesset.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  he_iahltknesset.current.prefixes.json.xz: 598a7ace8e0226c6212f0edde7f5208ed607a326c59190f947824e90a6003ed6
  he_iahltknesset.current.tags.json.xz: 033b8dc25dc8df05a538c99cc2d363c6d075fab704c10d6167b57ffb51395b24
  he_iahltknesset.current.treebank.npz: 189eceb79cf8fdfab77a7e6e9f990b0da294e05e23b019a092422d94e6729dc0
  he_iahltknesset.current.udpipe.model: 256371b7178956c272282e71b74cca27d754c1e3b17e87715d673384de4e1bce
  he_iahltwiki.current.classes.npz: 8a040b650b29186df33077df95ad8839b5e370ded32786c94aeef8c28fbdd9ab
  he_iahltwiki.current.confidence.json: 6065c5ebd40d74966801a7ae251d33686645fa22034c4cfba1b97bdd84e35014
  he_iahltwiki.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  he_iahltwiki.current.labels.json.xz: 87ad6a40bbf50b39ec03d82f2191818328e8974babdaa010f972d2c95d498580
  he_iahltwiki.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  he_iahltwiki.current.prefixes.json.xz: d110cef7bcce00bddd478ca28c9fa029abf9b5168b248727b730a226908edaec
  he_iahltwiki.current.refiner.json.xz: 076316d4f8937e052ee4faeb6e6e7fea30c762bf39e2f98a5874242c52d5299f
  he_iahltwiki.current.tags.json.xz: 664e84f6e59e5d438d14c39d33a87aea6d6c70d71109300fbfc305b3dcb56cd6
  he_iahltwiki.current.treebank.npz: 9607c805cf720e67cf7381ae9728262348b75dfa39749c0d63583d8f918098bb
  he_iahltwiki.current.udpipe.model: 0cc7e72f8820e9ea463c9ef90d460bf429b61ccfb6157a13cc6c44c750a25794
  kmr.classes.npz: 157bf73a815cb2fd5b852fc9f6f3388cf78076bb74eca4af742f473557f4d342
  kmr.exceptions.json: 9fa95a56c68c1bdfd339c5e01b4c40c94180738a3afdbf991f8dcaf3db2d89e2
  kmr.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  kmr.refiner.json.xz: 6e8532c9b3c28f4a60817da4cc8ed2724817c67df8da67b14a800744c0c2a9d5
  kmr.tags.json.xz: fb2d54c7100a6b91d5fbc12302c6fbd60622180567bc6b9d85d67960ec45a16a
  kmr.treebank.npz: 30f53e4122d783078ffcd55b5b13cb9f09c7b1056092b5a5881ecd9b213f40d9
  kmr.udpipe.model: 4114182d6729c7cda493e06cf56d2a8cb668be19c0935437993c0f69bbaf4f55
  lexicon.json.xz: 727e0951897cdce66335affa854058c3888631ecb178520bfd8bd4e741c3dfd6
  perceptrons.npz: 192ab4a2cb5367b35268c8edced49caa2698c1f45ef36e7bf8667b201c513c0d
  refiner.npz: 34bfe845b72dc437ed907c6a42f417e1dcc70c2d9b7c0c76fda0c193450e57ea
  sa_vedic.current.classes.npz: 9f11e1ac844e929805ea5581e4bb00677b61cf0d9dc197989aeec8485c1aa1ef
  sa_vedic.current.confidence.json: ecfad013744d3afa84cc342701a8e6d779282f92793fcbca104c7d2c982cd93a
  sa_vedic.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  sa_vedic.current.labels.json.xz: 0a559c538603b01e212a8ea4fc0053ee3da0ec7263c960d41850eec84b29e084
  sa_vedic.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  sa_vedic.current.refiner.json.xz: 169b9a5bb6dd6baa48a2f1d344e43eb08305ca659aecc5a1bc670346b439140d
  sa_vedic.current.spacing.json: 43f93fedd4e249f0dd56efe224c98018dc00ab3fe7b1a504537415ed29de01c3
  sa_vedic.current.tags.json.xz: 4708ae50db002c3febcc4bd8f7dda83d006740c223a6dc6062be4f788fdb103c
  sa_vedic.current.treebank.npz: 200a4e45a6f4378f7faea4e9be0b3f6bd3db4ae628fd7644c3381d9529b0e3d5
  sa_vedic.current.udpipe.model: 8716fbed8967aacba817c83fa904ceb49e62012dd28190af29cdb69f91705a5b
  sd_isra.current.classes.npz: 8ff4a34b74d3e09212124e9377180674b42dcd5177e6e0930f30c0a89c18ee99
  sd_isra.current.confidence.json: 83a3bba4650dcdadacda9d6abe2a9e05bffa274157f81b0bfb14c60e3234d7c6
  sd_isra.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  sd_isra.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  sd_isra.current.refiner.json.xz: 0fa4986ce1094c36570e9282df1c20131f2aea97088fd41d45435a748baff9ee
  sd_isra.current.tags.json.xz: 236de4e4f0abee5ef2fa46258f056231138ed33bd0966c842790f5c004218df4
  sd_isra.current.treebank.npz: 6066ef6889dbb476d06231149862a84a8b3a8d26d706f3b70facf7f4a6aedb2a
  sd_isra.current.udpipe.model: 882a5e011037389fed455ee743db3a33532e489b0342d35c7528bf92fbc7e26f
  seen.bin: 82bdf2e5a4ca812e6a210c9008f8981c12b5d80d3c4d6c1ee38848cc4da2d50b
  tagger.npz: b5cc6c4da8393bba6aec94114a5fed96a113191e39cd5cf16e69feb91b5ce301
