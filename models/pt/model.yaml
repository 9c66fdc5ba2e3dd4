format: 4
parser: covington
treebank: pt
tagger: own
training_data:
  sentences: 27784
  words: 706882
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 81788928
  raw: 99614720
provenance:
  built_by: scripts/build-models --device torch-cpu pt
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  pt:
    treebank: pt
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 8227
      words: 203759
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-Bosque of UD 2.0, by Freitas, Cláudia; Bick, Eckhard; Chalub, Fabricio; Rademaker, Alexandre;
        Real, Livy; de Paiva, Valeria; Zeman, Daniel; Popel, Martin; Mareček, David; Silveira, Natalia; Martins,
        André
      parts:
      - train
      sha256: 4a84606838af8d1acd43d9e6f2fc10ad775aabe43c41598d6be786264a3efd35
    dev_scores:
      LAS: 88.7
      UAS: 91.13
      UPOS: 97.32
      words: 10851
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 81788928
      raw: 99614720
    provenance:
      tokenizer: UDPipe's GRU, trained on pt with spelling noise in PyTorch, for 8000 steps at size 24
      udpipe_tagger: kept from the earlier bundle pt, whose udpipe.model has SHA-256 bae189caae51424db0718d744e339f63be4c55e130ad460051e6fa3e4d419317
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 95.8
          - 97.03
          contractions:
          - 99.54
          - 99.87
  pt_bosque.current:
    treebank: pt_bosque
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 7457
      words: 184252
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-Bosque of UD 2.16, by Rademaker, Alexandre; Freitas, Cláudia; de Souza, Elvis; Silveira,
        Aline; Cavalcanti, Tatiana; Evelyn, Wograine; Rocha, Luisa; Soares-Bastos, Isabela; Bick, Eckhard; Chalub,
        Fabricio; Paulino-Passos, Guilherme; Real, Livy; de Paiva, Valeria; Zeman, Daniel; Popel, Martin; Mareček,
        David; Silveira, Natalia; Martins, André
      parts:
      - train
      - dev
      sha256: a8fb48f78ca6331acd6859f3abc6eb2f9f8aa6c1e854cd0be6067550a6410f01
    dev_scores:
      LAS: 85.71
      UAS: 89.12
      UPOS: 97.12
      words: 3023
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 81788928
      raw: 99614720
    provenance:
      tokenizer: UDPipe's GRU, trained on pt_bosque.current with spelling noise in PyTorch, for 8000 steps at size
        24
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 96.55
          - 97.54
          contractions:
          - 99.24
          - 99.49
  pt_gsd.current:
    treebank: pt_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 10703
      words: 284119
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-GSD of UD 2.16, by Rademaker, Alexandre; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel;
        Chalub, Fabricio; Ramisch, Carlos; Belieni, Juan; Wille, Vanessa Berwanger; Pintucci, Rodrigo
      parts:
      - train
      - dev
      sha256: 548b67cba8070e9a4d9d2555e567b1a47d210e0d6775c79e0fba9fbed0b015ae
    dev_scores:
      LAS: 91.33
      UAS: 94.02
      UPOS: 98.04
      words: 3009
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 81788928
      raw: 99614720
    provenance:
      tokenizer: UDPipe's GRU, trained on pt_gsd.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.89
          - 97.7
          contractions:
          - 99.81
          - 99.81
  pt_petrogold.current:
    treebank: pt_petrogold
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 637
      words: 19919
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-PetroGold of UD 2.16, by de Souza, Elvis; Freitas, Cláudia; Silveira, Aline; Cavalcanti,
        Tatiana; Castro, Maria Clara; Evelyn, Wograine
      parts:
      - dev
      sha256: 1b2f5e96e82ea2a73d189edfc1f07fbd82ce59f810b527fc991042728bb91128
    dev_scores:
      LAS: 89.79
      UAS: 92.49
      UPOS: 97.93
      words: 2224
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 81788928
      raw: 99614720
    provenance:
      tokenizer: UDPipe's GRU, trained on pt_petrogold.current with spelling noise in PyTorch, for 400 steps at
        size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 93.68
          - 93.81
          contractions:
          - 100.0
          - 100.0
  pt_porttinari.current:
    treebank: pt_porttinari
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 760
      words: 14833
      licence: CC BY 4.0
      credit: UD_Portuguese-Porttinari of UD 2.18, by Duran, Magali Sanches; Lopes, Lucelene; Nunes, Maria das Graças
        Volpe; Pardo, Thiago Alexandre Salgueiro
      parts:
      - dev
      sha256: d6f695dc7ceeac9fff80682556ade9e56fa95f5c60f27b30e6f2d1342604c365
    dev_scores:
      LAS: 88.65
      UAS: 91.55
      UPOS: 97.22
      words: 1656
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 81788928
      raw: 99614720
    provenance:
      tokenizer: UDPipe's GRU, trained on pt_porttinari.current with spelling noise in PyTorch, for 400 steps at
        size 24
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 98.73
          - 100.0
          contractions:
          - 98.13
          - 98.59
settings:
  preset: default
  epochs: 7
  kept_epoch: 7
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
  second_stage_epochs: 4
seed: 1
files:
  encoder.npz: d4b098d6b70c23d2c04f67a0c881ee81e0e8d2d5da881cfa2ad8d3102d3b85b4
  lexicon.json.xz: 5e7434776d75198b7f1bd299218a66fe671ecccd2743506b11d0c0828b7df67b
  perceptrons.npz: 155c9fced9c2450b15caca7bb8d5d635216b3fd8f81733b3b55b35110584c81b
  pt.classes.npz: 698589df9f607325db36787ca309ee50dae7d2f662757083c9315856b6162606
  pt.confidence.json: 5caef3aa948491ca69fb1a854201040223a97d6d9596209ef5d7898a88785f11
  pt.exceptions.json: 8c81cbf38c7e3899cadd82289ee0bef15bc093b3426cd1e929dd9246872d2c0e
  pt.labels.json.xz: f543cff05e1ca96ad980dda6e545b1ab6d174b0b441d65dcb151465bca52dcb4
  pt.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  pt.refiner.json.xz: 36550a91ad4ec191f887fc038fd33c0ae95bb920ec9db5a6a0d60fc32562235e
  pt.tags.json.xz: 605f044c2256d542d73a0fcd214d4ad6bc236a1824d7cfc1e3a32211189c033a
  pt.treebank.npz: 71bdf7c5c68298bd9e8905ac094cb0c09de9ed29b074d6253539d113ff90ff6f
  pt_bosque.current.classes.npz: a23f447ecf827710160cf07612c9594d537c5575b80f1eebf6905a85639fe3d3
  pt_bosque.current.confidence.json: d1224e71efc701744ab5621bde3465ce9af1e5b9362502576172743467c183fe
  pt_bosque.current.exceptions.json: aa4a13754c6981af9edf48af3fa179175dda2bdd31724740cee672eb0c4a10aa
  pt_bosque.current.labels.json.xz: b99ed36dd4bd5ff254de3015724a4532f85dd2306079ac24b64c50e9508bc5c4
  pt_bosque.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  pt_bosque.current.refiner.json.xz: 264cee423c46f65e64b5038f5edeaf735a4ce789921b9e5127b646cfe116ef2a
  pt_bosque.current.tags.json.xz: ee57cbe75ba6082584b97d3b45fd97c14b5e00aaf0c7bbb40d340325decbf836
  pt_bosque.current.treebank.npz: 0514aaf292bbde8ed491eceab82d1597f09d1cc88a50a7f780110ad8a3377f15
  pt_bosque.current.udpipe.model: 891ef174c72407e91f28c9afd03830b5ee17bf614e3dcce48200783d11717743
  pt_gsd.current.classes.npz: 8ab407e20f28ec7d8f6c8beff51fb8d5c63dbacdd9f783a9115d83a6d563754b
  pt_gsd.current.confidence.json: 2259b8f3ea8bc67ccbf0f3e7291046a56024e169f365e3548b40fd4da555e1cc
  pt_gsd.current.exceptions.json: 96855c097c02507aacd8913efa789577a0a1cbcd52cfd7ce55e641f624919fb7
  pt_gsd.current.labels.json.xz: c25ef24780f2e34e3673e0575dd2f9870b5480319c23a5fd2aebdecdf35bab40
  pt_gsd.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  pt_gsd.current.refiner.json.xz: 94807b5c7b31698d361b81b5daf46dd694263bf7bfad217c0cedd04f558e8b6b
  pt_gsd.current.tags.json.xz: e3dea153e0321f3d384c191a24fba8b3b1e82c061f7ab74e7d4906d2bbfe23d3
  pt_gsd.current.treebank.npz: 4dc9fcc883d75c8cfc891f9e9c8a5892ff6279003fb9e43a2453452ad6d93b5c
  pt_gsd.current.udpipe.model: 3c2fb8cdf8b9f0dc6d4bea1fc9e892af8bb74e460de9fbe1cfb38982dcc85ed7
  pt_petrogold.current.classes.npz: 586053cae2228b8c2ea16a35b109181c5779ce0d0cf623937d58293aba89511b
  pt_petrogold.current.confidence.json: 8ff3cdd0c08622ef2cd687f7deed2b56b5b896ad3649f69fee70de8f00644b63
  pt_petrogold.current.exceptions.json: abb31110d2fbffae47b39c81d0ea5b246afb9f79bce20699d860833c256df3b4
  pt_petrogold.current.labels.json.xz: 40fe4620cd65247418286ecbe4b48233c13b58399938e763c2e65dd0a79cc13a
  pt_petrogold.current.marks.json: d7e15510fb8698359db4b9570e81244a896390c1cc348d2aaa81c418f44dce24
  pt_petrogold.current.refiner.json.xz: aa48051bfb4eef1cfafef6405cd6c5ef47a11fe6cbb35d24c5e0b6a96fa190fa
  pt_petrogold.current.tags.json.xz: bd57113e8bd62346b4aeb12e2175c4764cb8c92dd4b03dbb8c93c89584004117
  pt_petrogold.current.treebank.npz: b85274731ea547ecdfbf298ef04d74f2e3119bb6b0039c0178298415fbe576d5
  pt_petrogold.current.udpipe.model: 157efe317b2c4168af09388f3cd275604b1d2acd5b592bd81c329c4dc5c27c9e
  pt_porttinari.current.classes.npz: c79bf7b9ed462687eb9ddb30f76375355e3f00f388ee8376132940230000f333
  pt_porttinari.current.confidence.json: 253940160dd5e3da53d90f2605983b463313ca5deea9f82adf43b916dfdf1ade
  pt_porttinari.current.exceptions.json: 898b0b21262322a895d3265cfb67748d25ab9415d11b5dc152953a7a4e8b25ff
  pt_porttinari.current.labels.json.xz: a3cccd8931706d5aa7044736543235ac25d21f6008dcb375714bed4dc6d6c513
  pt_porttinari.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  pt_porttinari.current.refiner.json.xz: d3aee9cccb91790aad68c005418351602f177d51f052f826fb477363f83872c4
  pt_porttinari.current.tags.json.xz: 21b2d2e24de5fcc1aa497ff6fb3572952f0d8b675c991ee5a90cb2035f28537c
  pt_porttinari.current.treebank.npz: 7a45a7966dde3e131460a4e7d3013b5b4404441275c5c7d69344b21360766f29
  pt_porttinari.current.udpipe.model: 28ca2ac3196d3dd9b987b15a29f9e905a96f96df1801d26b1e8928672a41055e
  refiner.npz: 5546ebcf8d2d8e270410e78b56a009417ddb096a3bbf957433f6f09f54867766
  seen.bin: edafee13ac10b5f61c94753253e643c368e97a91a2c855e7654f5f18cf1cded8
  tagger.npz: fbdcbfe90efbad1f48b9dbbe1325edf621b8c1e5fd0691a343b99dac8d3175eb
  udpipe.model: 9d7d816de1041223241ac05e911d0a97dc2d91cfb620fe0a4304dbfde620dbf6
