format: 4
parser: covington
treebank: la
tagger: own
training_data:
  sentences: 15501
  words: 202974
  licence: CC BY-NC-SA 2.5; CC BY-NC-SA 3.0
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: el
    words: 48345
    licence: CC BY-NC-SA 3.0
    credit: UD_Greek-GDT of UD 2.0, by Prokopidis, Prokopis
  - treebank: grc
    words: 19893
    licence: CC BY-NC-SA 2.5
    credit: UD_Ancient_Greek-Perseus of UD 2.0, by Celano, Giuseppe G. A.; Zeman, Daniel
  - treebank: grc_proiel
    words: 12258
    licence: CC BY-NC-SA 3.0
    credit: UD_Ancient_Greek-PROIEL of UD 2.0, by Haug, Dag
dev_scores:
  LAS: null
footprint:
  psegmor: 77594624
  raw: 88080384
provenance:
  built_by: scripts/build-models --device torch-cpu classical-2017
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  la:
    treebank: la
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1183
      words: 16191
      licence: CC BY-NC-SA 2.5
      credit: UD_Latin-Perseus of UD 2.0, by Celano, Giuseppe G. A.; Zeman, Daniel
      parts:
      - train
      sha256: 571f13afbf3f30f24268bd3ebfb04cf948953bb30f7b24ec47f1bcc168414eff
    dev_scores:
      LAS: 61.05
      UAS: 70.43
      UPOS: 91.22
      words: 1833
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 77594624
      raw: 88080384
    provenance:
      tokenizer: UDPipe's GRU, trained on la with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.17
          - 98.17
  cu:
    treebank: cu
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 4675
      words: 43901
      licence: CC BY-NC-SA 3.0
      credit: UD_Old_Church_Slavonic-PROIEL of UD 2.0, by Haug, Dag
      parts:
      - train
      - dev
      sha256: d1dae93a99adb11a3a2ae8df0887c38a445a35c05e1cbb5f2894cc8e70167cec
    dev_scores:
      LAS: 81.07
      UAS: 86.43
      UPOS: 96.13
      words: 3000
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 77594624
      raw: 88080384
    provenance:
      tokenizer: UDPipe's GRU, trained on cu with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 48.08
          - 70.88
  got:
    treebank: got
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 4098
      words: 42064
      licence: CC BY-NC-SA 3.0
      credit: UD_Gothic-PROIEL of UD 2.0, by Haug, Dag
      parts:
      - train
      - dev
      sha256: 60cbf99805f4d78edd12ee1de17c7defe98c8e28bf7a1cc7bfc31ca8e3cd6a17
    dev_scores:
      LAS: 69.99
      UAS: 77.04
      UPOS: 94.58
      words: 3009
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 77594624
      raw: 88080384
    provenance:
      tokenizer: UDPipe's GRU, trained on got with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 41.83
          - 56.47
  la_ittb:
    treebank: la_ittb
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 592
      words: 9246
      licence: CC BY-NC-SA 3.0
      credit: UD_Latin-ITTB of UD 2.0, by Passarotti, Marco; Zeman, Daniel; Gonzáles Saavedra, Berta
      parts:
      - dev
      sha256: 1ca4b0a210e8b3c3ad8295d223ba4a4564b1b9004419f428802e9786ce7f864e
    dev_scores:
      LAS: 68.48
      UAS: 76.79
      UPOS: 93.79
      words: 1047
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 77594624
      raw: 88080384
    provenance:
      tokenizer: UDPipe's GRU, trained on la_ittb with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 94.12
          - 94.12
  la_proiel:
    treebank: la_proiel
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1061
      words: 11076
      licence: CC BY-NC-SA 3.0
      credit: UD_Latin-PROIEL of UD 2.0, by Haug, Dag
      parts:
      - dev
      sha256: 6c82b31df2c880039300fe184c60c3258a1ab6eecc2c97aa9b13895d12d2162c
    dev_scores:
      LAS: 51.25
      UAS: 61.79
      UPOS: 88.82
      words: 1243
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 77594624
      raw: 88080384
    provenance:
      tokenizer: UDPipe's GRU, trained on la_proiel with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 40.0
          - 60.22
settings:
  preset: default
  epochs: 11
  kept_epoch: 11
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
  max_batch_words: 1200
  word_size: 48
  affix_size: 80
  upos_size: 24
  xpos_size: 24
  feats_size: 32
  treebank_size: 24
  embedding_bits: 5
  treebank_dropout: 0.05
  encoder_layers: 0
  layer_mix: true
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
  learning_rate: 0.01
  decay: true
  dropout: 0.2
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  device: torch-cpu
  muon: true
  bfloat16: true
  second_stage_epochs: 6
seed: 1
files:
  cu.classes.npz: 4c305d18ff1fa0e4bc6d975adeafb6f1a765b560c2d2b466db5d64e48a231edf
  cu.confidence.json: a1b09dc0ac79acdf1cb6d6b2f2f0801f14c639dba4af1104d70e57d79272529f
  cu.exceptions.json: b13399281274d28af91d1d8c6d40f43a8fdea3da77e8371d1543fa0e43b0818b
  cu.labels.json.xz: b813a5337f19bfd1c57a08b53345a3d30470559555e1ff4ec9bd08e7b6f88585
  cu.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  cu.refiner.json.xz: b3ae152833ba24f3f4a0f3406899b694fda9e65ad77f3be79b00cbd336892b8c
  cu.spacing.json: 43f93fedd4e249f0dd56efe224c98018dc00ab3fe7b1a504537415ed29de01c3
  cu.tags.json.xz: e74987a8c505f1fb76c00d88197ba8dbd5fed5de8c01cf31228c4d0dd539c6c1
  cu.treebank.npz: 9e6517023fc852566b052e765d2a1168795ac312a8917105f460d51f5691ec60
  cu.udpipe.model: 74dd141e6b44734ceba4fec2beba807576b762121c2e572ef6afc0cf42bc7c4e
  encoder.npz: 1b4432e644ef3c3594e19ad8f01a851c6f60c93cfa3006424ea89c759832742d
  got.classes.npz: 270d59c7d193fea4bdbe8b455b08d15b06d225624a718fae983b9ae996cda5fa
  got.confidence.json: e3d29c7eebdd89a8e50b7e8947aa0367f8d9427e6b4ac49c91c927dcfcd5871f
  got.exceptions.json: 3af5f50135893a6603671bb74b41d874c6f2a5efbff8d1a875d8458560f4bfbc
  got.labels.json.xz: 34869c3dc51452aaf12a7fba9bb328183bb58889434a41076b00069aa9b2b2d5
  got.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  got.refiner.json.xz: 77c3b724301f2761b073c05859d45cc73e3a7039c063b743c43693e9d80c93a8
  got.spacing.json: 43f93fedd4e249f0dd56efe224c98018dc00ab3fe7b1a504537415ed29de01c3
  got.tags.json.xz: d0c9a47db7dc0760194e1fcb03fdc05be7be99be6f35382c8d5d993467365221
  got.treebank.npz: 5ba096d1dc0264315598c2558a3c751dc71edec17facbd19d90f040de4412b77
  got.udpipe.model: 3c89b5be56d08e0501a3eefff26142b737e9b30d163e6a24cacc30020559b792
  la.classes.npz: a15a0ee33f325a45568700742b7c303051771efe8f66c67df6c52dc53d890261
  la.confidence.json: d6c6791d26ca0cc2690cb7f5620573c9e1dd26fedb86ba9d01e18f7cf1ca4887
  la.exceptions.json: bed484c221a2997dfc44528951de77c0b5e1c669d22d5a4115fbd7215098fcb5
  la.labels.json.xz: 106c30ee90334599037edbdeec819ce38b6fe858f500f4f30aca74ac7e2a32fe
  la.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  la.tags.json.xz: 05a0e539543b9e5ede2fec32fbee604ac86eebf902caf6fdf396c53917949400
  la.treebank.npz: afdfe36bfa05510083ed5fd74aa43b7adc65da6aa4eb064f3006c6b023b08140
  la.udpipe.model: 8c861c6fbcd564dd95c32d22a344add37fa2a575e3f803e74bb7baa5ed08daff
  la_ittb.classes.npz: 121e7e0ca28fd67ec0bcb703997443b36f8e9b82d2f4f15ea7968a09f20bc760
  la_ittb.confidence.json: 044648e04c9213c0c8ec0b6e354da57e4379e3119ffcd7d9de830b7bf4ba33da
  la_ittb.exceptions.json: 2314ee0a17353c4489b04eb234d5637493c1766842897775ab183b799cc868a8
  la_ittb.labels.json.xz: 4988016e364b8928808fee581b5ba84c089024a3ed22203b55f482b59652df1d
  la_ittb.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  la_ittb.tags.json.xz: bd022c666e79245dc36f2119cbed4c67e04754500ae7234f3aeaa79c53d67a24
  la_ittb.treebank.npz: a7c4ff0cc3e850b93214157cebd5116b4310681ef189407f38d8e41bd11d967a
  la_ittb.udpipe.model: bf58c762cd71c459f16fdfd130f3ccf2b5b65b65e588681378cfcf72b4b62a5a
  la_proiel.classes.npz: 2169073e2abb04167cd6b8fa4fd2642cccd99bcf7310195d9c785385e9ff6efe
  la_proiel.confidence.json: 971f2010e61e27fd98bdb701245a88761370650f6018e852ea74be9290c38a20
  la_proiel.exceptions.json: 37c42b7f50c610db9deeae169a91eb7d88443661ad99703d1a9137c8241106d8
  la_proiel.labels.json.xz: c6068c72100e7d9d11d54a836ad259f468ea01c5b89fc7afb8cd9f23705a39a5
  la_proiel.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  la_proiel.refiner.json.xz: 117cbad7307520a8e97e7cbe6ef7c05b14f6f8db4311fb9829d7eba8c6eadc44
  la_proiel.spacing.json: 5ca791bc73032988cb87d5b75414d348ae912e688b91e8f683b4c3e99de4807d
  la_proiel.tags.json.xz: ff9c5697723c5b60eca2c9a57c62f69ee65cee0c68e3772c6e2ae390cf7927b8
  la_proiel.treebank.npz: 8beba7e2cdce15f0b6f3d069efbb8cee146e1baee8dc8d87ae4a863ae7cb963e
  la_proiel.udpipe.model: 6d2532a654daa146fe013c73c6bdb90b72a4d3845286a94a87c2c7422932c114
  lexicon.json.xz: 0f6198f54cea2a7b1401177248792a2ebfd603cd484778b7e397d25c39aa604c
  perceptrons.npz: e7bc341cfe6f05f2e8631f3fd0c2a988c9269238f0f74bd81891a1536c85854e
  refiner.npz: ebe0936994f199a4fbd7055880cd9b2fc40c597524c6033bcb5c4581100ac8b0
  seen.bin: b2ec12441d3884e7da1d7afd0c45be264aec5b4c110fa2fd2a0023e180e272bd
  tagger.npz: b81cccaaf27ce992e16def2275b8b815fd5bbd16344456ca86b6406eda5c1888
