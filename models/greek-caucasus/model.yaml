format: 3
parser: covington
treebank: el_gud.current
tagger: own
training_data:
  sentences: 6829
  words: 127458
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 74448896
  raw: 88080384
provenance:
  built_by: scripts/build-models --device torch-cpu greek-caucasus
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  el_gud.current:
    treebank: el_gud
    conventions: current
    scripts:
    - Greek
    training_data:
      sentences: 966
      words: 13374
      licence: CC BY-SA 4.0
      credit: UD_Greek-GUD of UD 2.17, by Markantonatou, Stella; Stamou, Vivian; Vak, Socrates
      parts:
      - train
      sha256: 1182c827e179305960dc04e946e158a4333ff581b7a24b572959fa826eeb8a3a
    dev_scores:
      LAS: 81.02
      UAS: 86.81
      UPOS: 95.36
      words: 1486
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 88080384
    provenance:
      tokenizer: UDPipe's GRU, trained on el_gud.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.05
          - 99.53
  grc_ptnk.current:
    treebank: grc_ptnk
    conventions: current
    scripts:
    - Greek
    training_data:
      sentences: 1045
      words: 26218
      licence: CC BY-SA 4.0
      credit: UD_Ancient_Greek-PTNK of UD 2.17, by Swanson, Daniel
      parts:
      - train
      - dev
      sha256: 80df457fa3742b420bed5b87fbeb54aa6d76861022726e51739c040856cd19bb
    dev_scores:
      LAS: 79.15
      UAS: 84.96
      UPOS: 96.2
      words: 2945
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 88080384
    provenance:
      tokenizer: UDPipe's GRU, trained on grc_ptnk.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 85.47
          - 86.92
          contractions:
          - 0.0
          - 0.0
  hy_armtdp.current:
    treebank: hy_armtdp
    conventions: current
    scripts:
    - Armenian
    training_data:
      sentences: 854
      words: 18251
      licence: CC BY-SA 4.0
      credit: UD_Armenian-ArmTDP of UD 2.4/2.18, by Yavrumyan, Marat M.
      parts:
      - train
      - dev
      sha256: 5f11ae745ec941ca8d0f323d16b7e81867f8198b840c81b353286d5e6c441c66
    dev_scores:
      LAS: 74.59
      UAS: 82.55
      UPOS: 94.12
      words: 2074
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 88080384
    provenance:
      tokenizer: UDPipe's GRU, trained on hy_armtdp.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 97.37
          - 97.37
          contractions:
          - 88.89
          - 88.89
  hy_bsut.current:
    treebank: hy_bsut
    conventions: current
    scripts:
    - Armenian
    training_data:
      sentences: 1574
      words: 28543
      licence: CC BY-SA 4.0
      credit: UD_Armenian-BSUT of UD 2.16, by Yavrumyan, Marat M.
      parts:
      - train
      - dev
      sha256: a69d6ed1fd327adc873ea8a531678bc87b5de0a940f95e8ae3379aeca11dbad9
    dev_scores:
      LAS: 75.36
      UAS: 82.44
      UPOS: 95.34
      words: 3007
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 88080384
    provenance:
      tokenizer: UDPipe's GRU, trained on hy_bsut.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 84.21
          - 84.21
  hyw_armtdp.current:
    treebank: hyw_armtdp
    conventions: current
    scripts:
    - Armenian
    training_data:
      sentences: 1091
      words: 21527
      licence: CC BY-SA 4.0
      credit: UD_Western_Armenian-ArmTDP of UD 2.8/2.17, by Yavrumyan, Marat M.
      parts:
      - train
      - dev
      sha256: d6504def23e2a1bd2a7862936ac2870f41250da1b57103a86dca7ee55402de09
    dev_scores:
      LAS: 67.59
      UAS: 78.31
      UPOS: 90.15
      words: 2407
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 88080384
    provenance:
      tokenizer: UDPipe's GRU, trained on hyw_armtdp.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.24
          - 98.29
          contractions:
          - 94.21
          - 94.21
  ka_glc.current:
    treebank: ka_glc
    conventions: current
    scripts:
    - Georgian
    training_data:
      sentences: 416
      words: 8507
      licence: CC BY-SA 4.0
      credit: UD_Georgian-GLC of UD 2.17, by Lobzhanidze, Irina
      parts:
      - dev
      sha256: ebfbbc08fd889110809c0a29db64153179f2d968edd709af24302d0995eda8aa
    dev_scores:
      LAS: 74.06
      UAS: 79.15
      UPOS: 93.49
      words: 983
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 88080384
    provenance:
      tokenizer: UDPipe's GRU, trained on ka_glc.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.95
          - 98.95
          contractions:
          - 95.52
          - 95.52
  ka_gnc.current:
    treebank: ka_gnc
    conventions: current
    scripts:
    - Georgian
    training_data:
      sentences: 883
      words: 11038
      licence: CC BY-SA 4.0
      credit: UD_Georgian-GNC of UD 2.17, by Meurer, Paul
      parts:
      - train
      - dev
      sha256: f10383433fbd92fc4dbbaba0fe180c6b0a327510edcbe1617b2db3d061d843af
    dev_scores:
      LAS: 71.53
      UAS: 80.81
      UPOS: 91.21
      words: 1240
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 88080384
    provenance:
      tokenizer: UDPipe's GRU, trained on ka_gnc.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 97.87
          - 97.87
settings:
  preset: default
  epochs: 6
  kept_epoch: 6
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
  el_gud.current.classes.npz: 9b673045cc7eca33d727bc48b8e1ed3d9496dfac311df5e8ca6a6604189fd6be
  el_gud.current.confidence.json: 471c311dfce8bc4c4d299015454cf832f3f9f77247bd31fe30a17a0633facba3
  el_gud.current.exceptions.json: 497053d1191049b9082f0ab8d325b06cba856dfac5c5d0ed9f6a78d96e085013
  el_gud.current.labels.json.xz: 65aae4b65add385e14b94aaf465d1857fac81ad706b698c41753229e721e1b53
  el_gud.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  el_gud.current.refiner.json.xz: 3499340452818bfa1e566592eb80015c162a8bba0f02a1b956fb4733c7335d83
  el_gud.current.tags.json.xz: a75785ff47fc50886c72449bcdab32f9e14116b215cb41102d45508f8eefe29d
  el_gud.current.treebank.npz: ef1aaa4c6b9426f9f26cdfecdb2b2bf2f43730d054f6916720070939376c9895
  el_gud.current.udpipe.model: 7a3dc527038eda971577425c4fa0dfbdb4a3a70044a06fa004800701d20e6034
  encoder.npz: 599ce116f6fc9b72cb7898985281c670afe788aaddffce30ec4eba22d18c332e
  grc_ptnk.current.classes.npz: 6b81375ab4457db1b22cd2ace148807a1b7d9bf521363c85f06d4b854e1aae91
  grc_ptnk.current.confidence.json: 40b22b9070e0ef3d53771d82b64885af97923f4c0e493f781476dea3a5002821
  grc_ptnk.current.exceptions.json: 3a3ca82ca103268ea7881739df0b946d7c5aa1314dcdedd651990d5ddb12cbda
  grc_ptnk.current.labels.json.xz: f177c1b59c6018b4b4e2998eabd3221e022af85ec777394f4bed1cde909e5ac6
  grc_ptnk.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  grc_ptnk.current.refiner.json.xz: 6e8532c9b3c28f4a60817da4cc8ed2724817c67df8da67b14a800744c0c2a9d5
  grc_ptnk.current.tags.json.xz: f9cee40fdf37f45ceb17f7293da8f5c54bb581a5e12021dc635d2914231a1a9c
  grc_ptnk.current.treebank.npz: 97ee748c84fb28213e78b2292efb94249a6f14d2a4819ace16a3bd2a04c2303f
  grc_ptnk.current.udpipe.model: 83393634f01ab2164c39671f25c9c5e9b2107cc951e9797c2c76c4417d32f43e
  hy_armtdp.current.classes.npz: 2d6587a1952918dbed51263ba8a3405ee1316382a6b0e22c8b738c4ac25e3176
  hy_armtdp.current.confidence.json: 93c49b0520f3a41430e7f5e5b16fdc174af4bc6d10cd4a81aecfb0b7f428523c
  hy_armtdp.current.exceptions.json: b889f5dd0c614c1e429aaedbeecc62eb70c6c3e87a4bf3dc5a2a5c7336b338dc
  hy_armtdp.current.labels.json.xz: abe91bf044ab56679c44b7e32e95936aac9886e9678f076ab1562da0f42893e9
  hy_armtdp.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  hy_armtdp.current.tags.json.xz: 7a4b95c07bf1f51ae06aaae0665c7b921922c252d407197767d2bc57de32bf5d
  hy_armtdp.current.treebank.npz: bdcea6aa22a333ce480dbc2ae49401c8a3bc956b9bd893be00bc89f6eed4338e
  hy_armtdp.current.udpipe.model: d03b5099eb9087396e69feb8997718e6572445c085b8c15fa58b4721894568f1
  hy_bsut.current.classes.npz: a63903a25402003752ee33eccb5d1249b7a24879bdd9af6e5b3afda7f3eba1b1
  hy_bsut.current.confidence.json: 1ea4b8310d58be0598e735210d5900fb9e78dddcffd687ea2ce925be149b3b12
  hy_bsut.current.exceptions.json: 06dc67a6ed9a43219f233c775e9ff744304011df86af7f8d401438b4737fdba9
  hy_bsut.current.labels.json.xz: eba3a2b44219548cb960d7c081d8d4f5fe997645ca301e1f087e5f4bb52f57c9
  hy_bsut.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  hy_bsut.current.tags.json.xz: 820852f462a4cdbaf779ff818d6a3b6967eb0798c1f31b32582dbd4282adcbee
  hy_bsut.current.treebank.npz: b9168d746ea6778ea0cd94f5f797efe9ebb29d54f4a0c16876dbd06aac39ed36
  hy_bsut.current.udpipe.model: 571df82e436cdedc2eddb6f0fbbcbb12f0f06521382fe882515d0174ffcbaf23
  hyw_armtdp.current.classes.npz: b4d9765f767278a301f993084e10e20ab0992ee39d1914f6ce2e02ce6db6fc9f
  hyw_armtdp.current.confidence.json: 61f43fd18b86f870708810541b3660a858cdf9293d8075bd48b07a82bdb41e47
  hyw_armtdp.current.exceptions.json: 244d33b4ca6e49c54212b0013cb2f8a075827a03c693aa46e3b66dda44112e6e
  hyw_armtdp.current.labels.json.xz: f964aaecacc9eb26f9532434d4aac91d409ce635b7135ec8de1283a17518c12c
  hyw_armtdp.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  hyw_armtdp.current.refiner.json.xz: 342dda758b25eeba8aceb1c2e2c7fdba7e880c3d37b12f19b25d5fed29732234
  hyw_armtdp.current.tags.json.xz: dced60c21ec430770f217dbbd2ea8e4def8ceaedf4b12fc7dcd512255de304c0
  hyw_armtdp.current.treebank.npz: d69c4b33ef33aa59a567c6a0f5fccd00ce81bd1f1fb5c212019e8037645530be
  hyw_armtdp.current.udpipe.model: a70b72f8f7ec466ae7f69425c9e3f25e2b1f1ef8a2409e7cc8df5159127a1f27
  ka_glc.current.classes.npz: a52234a00d006d2d30c592300b85a8793b12be08eeed527fc12c9aaa9463b6ca
  ka_glc.current.confidence.json: 5e4a59efcda6987bab07a51e28c9bebac0195404fb76b38c2701c71e242956ab
  ka_glc.current.exceptions.json: ab260a0ada2ee62a0f6864cf00638de5fcee5640af5c273e3cf24890346a1f33
  ka_glc.current.labels.json.xz: 5fe58591fec2de5a38df786212822cee290690f60e3fb979135b47d6554158ea
  ka_glc.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ka_glc.current.tags.json.xz: 5298f823df309cb84b19ca5477344a0a87cea89fb35d56caebcc6afdcf64a53c
  ka_glc.current.treebank.npz: 2d85d38ff83ed1bb64ec275116a85e4f2a16b4fea0ce13f069d4d98d6eeb4450
  ka_glc.current.udpipe.model: 70e64ffef35a8fef46b37b8405b1459dea420cde677287c79fcd25f88c6dad3e
  ka_gnc.current.classes.npz: 56b1ced1e693222328d3f7a889291762ffd3c008255abb5c34f8d91414b67a09
  ka_gnc.current.confidence.json: d15e3976696a411f0f591315be96e9758ec6c5762aca348f8c706b4cbd8e6e56
  ka_gnc.current.exceptions.json: 3dedef3d0606a1cd0e57d06c7eae45fdd7c159b2971936d848d969d04d542e4c
  ka_gnc.current.labels.json.xz: 071451df0aa67fb667c535a077616b900d485a118bfa37664e0f46b8eabc4952
  ka_gnc.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ka_gnc.current.tags.json.xz: ccee8bdfe3bfe4943e4d24582208a54bdca1b825c3e7faec5c868e88a39ce2ed
  ka_gnc.current.treebank.npz: 32f534e42fa03b9b3e36c39cb57be73495b0a4e47fb9d2a8305d38e0dfbc394f
  ka_gnc.current.udpipe.model: 94a3a784f1f12ef88b1e4dbc199472d1b871bff66a69ac318a05995318f87535
  lexicon.json.xz: 315c25624738ff65fe4c147e952fed82e6bbcba7085201907ee9d65b261844a2
  perceptrons.npz: e6b34e6c200509de7b51210710da24ea97e16112907d5bfd36e2765be944758e
  refiner.npz: 6d437d4972e2afe4f9761677aaa2ff1c459eb7c151deef06f0629fbaeba05548
  seen.bin: 81bbb978b5da4f843eed4e7a42803e52d837a42a8cd71ed57534fb9c0d1bc0dc
  tagger.npz: 11b59a063147d1adc6bab523495f7b9170196584f3f87966ae42807648468aee
