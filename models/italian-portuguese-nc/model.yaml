format: 4
parser: covington
treebank: it_isdt.current
tagger: own
training_data:
  sentences: 5911
  words: 174892
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 73400320
  raw: 74448896
provenance:
  built_by: scripts/build-models --device torch-cpu italian-portuguese-nc
treebanks:
  it_isdt.current:
    treebank: it_isdt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 415
      words: 8925
      licence: CC BY-NC-SA 4.0
      credit: UD_Italian-ISDT of UD 2.17, by Bosco, Cristina; Lenci, Alessandro; Montemagni, Simonetta; Simi, Maria
      parts:
      - dev
      sha256: 8d66da2e5d0cb3a6bc1e8c96cfac4976cd84d59843c0a81a9444343e559eee34
      sources:
      - name: it/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/it_isdt.current
          sha256: d7ae08320c9b964ea043cc516cbad131d6d8948c89afc148bcea767373b41630
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 241
        words: 2894
        weight: 1
        licence: CC BY
        sha256: 8cfff315e6f2ece6a1c2787efcfb4a23a43665b68aaff172b9bd3e303a0d2c22
      - name: it/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/it_isdt.current
          sha256: d7ae08320c9b964ea043cc516cbad131d6d8948c89afc148bcea767373b41630
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3839
        words: 45045
        weight: 1
        licence: CC0 1.0
        sha256: 4f359e54e0a38d8832413af652cd276f0dd78a71b1410cb1d8c141497df60848
      - name: it/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/it_isdt.current
          sha256: d7ae08320c9b964ea043cc516cbad131d6d8948c89afc148bcea767373b41630
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 7056
        words: 51939
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 42d7a0b220e09919fb94e11b9b7ff6c4f81edd116dbbc317c849d5418b6a4fb0
    dev_scores:
      LAS: 88.2
      UAS: 90.52
      UPOS: 97.34
      words: 1203
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on it_isdt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.39
          - 99.39
          contractions:
          - 97.56
          - 97.56
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.88
          - 99.25
          exceptions.json:
          - 99.61
          - 99.61
  it:
    treebank: it
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 415
      words: 8926
      licence: CC BY-NC-SA 4.0
      credit: UD_Italian-ISDT of UD 2.0, by Bosco, Cristina; Lenci, Alessandro; Montemagni, Simonetta; Simi, Maria
      parts:
      - dev
      sha256: 7d3310688e2768de68f7ca74bdacd0e1ebbc994604fc982768629fba0784c00a
      sources:
      - name: it/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/it
          sha256: 9eb2fb212fa51fe35524cb5282f515a93b6cb854e3d3193e9f163e9e872f86d1
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 572
        words: 6749
        weight: 1
        licence: CC BY
        sha256: 5cdd3ad43c148a9750288b79bc71f5f4e4e115e9cf0af47dc82a07ad7e96fa34
      - name: it/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/it
          sha256: 9eb2fb212fa51fe35524cb5282f515a93b6cb854e3d3193e9f163e9e872f86d1
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 9117
        words: 105761
        weight: 1
        licence: CC0 1.0
        sha256: bcb38f6b26b64803e221f4958885d899aec73b9e6061a833d8de34c54e59f18e
      - name: it/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/it
          sha256: 9eb2fb212fa51fe35524cb5282f515a93b6cb854e3d3193e9f163e9e872f86d1
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 16755
        words: 123263
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 75c344293030a62b8621d65e9a04244273d4c0d0cf14d242f3f73adad256bfd9
    dev_scores:
      LAS: 87.53
      UAS: 90.11
      UPOS: 96.92
      words: 1203
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on it with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 98.77
          - 100.0
          contractions:
          - 95.08
          - 95.87
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.75
          - 98.75
          exceptions.json:
          - 99.47
          - 99.47
  it_partut.current:
    treebank: it_partut
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1779
      words: 48874
      licence: CC BY-NC-SA 4.0
      credit: UD_Italian-ParTUT of UD 2.17, by Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - dev
      - train
      sha256: 10f9317c9efc7049d4ebe72ab8b1a6d9db4c3b110cf114e5fd43fcc79c2e4c96
    dev_scores:
      LAS: 89.42
      UAS: 91.79
      UPOS: 97.17
      words: 3044
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on it_partut.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.37
          - 99.68
          contractions:
          - 98.76
          - 98.76
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.44
          - 99.44
          exceptions.json:
          - 99.67
          - 99.67
  it_vit.current:
    treebank: it_vit
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 666
      words: 25538
      licence: CC BY-NC-SA 3.0
      credit: UD_Italian-VIT of UD 2.18, by Tamburini, Fabio; Simi, Maria; Bosco, Cristina
      parts:
      - dev
      sha256: 488b214a423626f30e623bf4a6adca6d354d479e475efb30d2ae92fb2995c48a
    dev_scores:
      LAS: 88.06
      UAS: 90.06
      UPOS: 98.8
      words: 2906
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on it_vit.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 99.82
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.9
          - 99.95
          exceptions.json:
          - 100.0
          - 100.0
  pt_br:
    treebank: pt_br
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1089
      words: 29015
      licence: CC BY-NC-SA 4.0
      credit: UD_Portuguese-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
      parts:
      - dev
      sha256: 8602f20bd6c4a01d824a1919ed38d72694fe15ec3fd45613bc3f6129e7de7b7d
      dictionary:
        name: ablaut
        licence: MIT
        credit: 'ablaut (MIT): copyright 2026 v4nn4'
      sources:
      - name: pt/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best-nc/pt_br
          sha256: 6c3bde7af93c37d3e1b33062b08773a5221f3b8544e0ef4162ee9e4a21953a3d
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1870
        words: 59739
        weight: 1
        licence: CC0 1.0
        sha256: dd787ffbd7106c7ea57973c14228f47a5c70c86e73e5140cf049f716eccb6db3
      - name: pt/african-storybook
        credit: African Storybook authors and translators (named in each story)
        teacher:
          model: best-nc/pt_br
          sha256: 6c3bde7af93c37d3e1b33062b08773a5221f3b8544e0ef4162ee9e4a21953a3d
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2189
        words: 28370
        weight: 1
        licence: CC BY
        sha256: 0983b5f7b91ffa5bc7ba7c5bc7b83f1acac06fb6525cf8be5d79c8037e183fe5
      - name: pt/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/pt_br
          sha256: 6c3bde7af93c37d3e1b33062b08773a5221f3b8544e0ef4162ee9e4a21953a3d
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 7150
        words: 69203
        weight: 1
        licence: CC0 1.0
        sha256: 45749e455b0b9be376dae0ff55e816e35fc9ffaa84d75fbcda9c829a303205a6
      - name: pt/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/pt_br
          sha256: 6c3bde7af93c37d3e1b33062b08773a5221f3b8544e0ef4162ee9e4a21953a3d
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 7150
        words: 59611
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 61f2c41adc5077c4f3b41de88b9af64978c3194913af908066df6f790da74ab8
    dev_scores:
      LAS: 90.16
      UAS: 92.68
      UPOS: 98.24
      words: 3018
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on pt_br with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 98.64
          - 99.1
          contractions:
          - 99.61
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.95
          - 99.95
  gl:
    treebank: gl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 775
      words: 26787
      licence: CC BY-NC-SA 4.0
      credit: UD_Galician-CTG of UD 2.0, by Gómez Guinovart, Xavier
      parts:
      - dev
      sha256: d01023d037eefb7a88961166736d84bcddff7ad1a85e6d3e4dcd174b8a107aa4
      sources:
      - name: gl/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/gl
          sha256: 487e58c256b8a28f6a0842a49059af57c1eb33fb5e92c055f529f9cbc4d8a302
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3150
        words: 25114
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 957c9a5d0352c04210604533d432fc7200584d31f08da8446cd9e957cdcd0906
      - name: gl/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/gl
          sha256: 487e58c256b8a28f6a0842a49059af57c1eb33fb5e92c055f529f9cbc4d8a302
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 5038
        words: 46693
        weight: 1
        licence: CC0 1.0
        sha256: e16812a5e22fb1b3bf925223565a019f2a836fea5f0b75439f7fdf6bfd86d2b6
    dev_scores:
      LAS: 78.25
      UAS: 82.26
      UPOS: 96.22
      words: 2988
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on gl with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.11
          - 97.7
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.9
          - 99.9
  gl_ctg.current:
    treebank: gl_ctg
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 772
      words: 26827
      licence: CC BY-NC-SA 3.0
      credit: UD_Galician-CTG of UD 2.18, by Gómez Guinovart, Xavier
      parts:
      - dev
      sha256: 17b4dbf4a7821e0c6be209ad75da8cd38db4832e6f43023ace8170d447c885a6
    dev_scores:
      LAS: 80.61
      UAS: 85.18
      UPOS: 96.4
      words: 2996
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on gl_ctg.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 98.27
          - 98.27
          contractions:
          - 96.8
          - 96.96
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.75
          - 98.91
          exceptions.json:
          - 99.76
          - 99.76
settings:
  preset: default
  epochs: 8
  kept_epoch: 8
  word_dropout: 0.5
  input_dropout: 0.07
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 26000
  max_words: 10000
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
  pretrained_tags: false
  treebank_size: 24
  embedding_bits: 4
  treebank_dropout: 0.05
  encoder_layers: 0
  layer_mix: true
  context_size: 192
  context_dropout: 0.2
  lstm_layers: 2
  lstm_units: 112
  dropout: 0.12
  tagger_units: 128
  margin_loss: false
  learning_rate: 0.008
  device: torch-cpu
  own_tagger: true
  slots: 10
  distance_features: true
  slot_dependents: false
  labelled_moves: false
  move_units: 80
  label_units: 112
  monotonic: true
  attach_headless: true
  exploration: 0.9
  aggressive: false
  patience: 3
  decay: true
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  muon: true
  bfloat16: false
  int8: true
  second_stage_epochs: 8
  balance: 0.25
seed: 1
files:
  encoder.npz: 3e52f48ebe0e5b891dd102a8294b232ad31f0387f06771590ed1f66dc12fbfb4
  gl.classes.npz: e28bdca4df1888196cfbd0df8cd9129ee4f94ad495c154d99cc44c5b2810934d
  gl.confidence.json: c7efd6c1d688c3078f5e79f722be2b2569efb4ef9212df5323e63f910cb3d791
  gl.exceptions.json: f5bb6de1eb1b93e3682747db967070cd95fdec5c098cf084f5018af4e4991f11
  gl.labels.json.xz: 199c8eb90810fe4d50dff0068a1e92173f5c31a60604b09178f1d19eebc0b4da
  gl.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  gl.refiner.json.xz: 173ba4eed21500620abeeaa723bc9df1c38b3fb37aec27be3e451ec063cf17f3
  gl.tags.json.xz: 29d5ea7d41c2c43cfcc11775f624f325c540158840d58106dae34d20e02c4f28
  gl.treebank.npz: 6063b24ec51d1cc6ae381ed2ca8b23c598ff03423a1f81c45e2659480c155f2f
  gl.udpipe.model: 5583016f53721f4f410c8d31ba2054c6f5d2916eb8a1053b8107900bcf89a3ea
  gl_ctg.current.classes.npz: 83c24ff7e918cb1e6116614824e4fa23e205ca0243661aa3bcc6c893919045c0
  gl_ctg.current.confidence.json: a720275b9e3394c5e9a3088337c4066bb2454173295630943602a322ba960b4d
  gl_ctg.current.exceptions.json: 68cee482130f2a0f29bf5a92beb16d3494e282cab1d59b03183c025fe6392b94
  gl_ctg.current.labels.json.xz: 3a5eed51303486b0d63d684acb8e3e587304801d3b93560d7066f03da48da4b8
  gl_ctg.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  gl_ctg.current.prefixes.json.xz: baff646472b5f5761f4e1101e36e3f0a020e24b22593a5996f4ef57c7de2afa0
  gl_ctg.current.refiner.json.xz: d1a2e3feefb6bdba67bb11673f25307eadfc302630cf196e1297c54e076461c3
  gl_ctg.current.tags.json.xz: 0684ed52ad142ddc6c132b2aebd00569c5026b705e12c5d94c74f6bc66262c3f
  gl_ctg.current.treebank.npz: 1b634a08f81f92714b203f61ce47c54bbe0b9419755fe9ea0a5029b545fe0f1c
  gl_ctg.current.udpipe.model: d3a9fca931e6ca0c347a278749ead74fcdbda71edc9d93dc373b58ad5729c582
  it.classes.npz: 4dba0aee8bada016f7a415a0003e96b797a8b198b5a894bb499d170dfacad512
  it.confidence.json: 7eb8eeee0d51651ab3efbe8aa2092a4fe07ddbef8ed33fdb8d53f21091c43737
  it.exceptions.json: 882589d5055055958a385021a62d3ef2426398b9377a50dc147b69dd2735a85e
  it.labels.json.xz: a0aa199096b6ba58433a267273b241209f496edd553ccf959e5cc37459d69045
  it.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  it.prefixes.json.xz: 7564e73089ad6864df87ab2bda31f91f13460f327c4e950ed548a3601848af72
  it.refiner.json.xz: ef05d0205a87f8cb2173b1dffc88696f0f2ee8bd5eb6f05389101cf92519a4c9
  it.tags.json.xz: 6c84ab3841fdecfbad21a56e6373b273b22f3a8290d8eca8198b4f01fec9e6ca
  it.treebank.npz: 07eef365859616514ab100f82ccb76d320b86ff6e735efb976210456b1dd6df5
  it.udpipe.model: 7147d79d17110bc044d733c2197c85219828bc6cf6429d4b9bd3b92f824acdd4
  it_isdt.current.classes.npz: 7570ba2194676cb8bd6f7d195d72dae4bf91294e53e764869f17a80e5c9ab2a6
  it_isdt.current.confidence.json: 89e49de81dbc4a49ef2ec564710101bbd0b1de7e5e2de935c190584f98ef1375
  it_isdt.current.exceptions.json: 421b9720b9fd83ecab5bd4a887ada745c7fa0155e678ddff07922294fb7fa05b
  it_isdt.current.labels.json.xz: 2ea56a3f8867560cb18efbb0a5bbdb8662abc6439f5c39a20627660bb29ebd4e
  it_isdt.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  it_isdt.current.prefixes.json.xz: 93c111d9c6aa5daf8f8ea7b0cd419483516a9b531890333fc21caef73fd56898
  it_isdt.current.tags.json.xz: acf09c7536a707e29155e95b8b6be23a55d749946c622399f26685ab9d484c2e
  it_isdt.current.treebank.npz: 2cd2965746ea01a17b39dcfa503e44342c2b1e80c32430746b27c23f123e3e36
  it_isdt.current.udpipe.model: 9cbc142a1f570b916b9c200e906ccc5ba466a71f501691e94cc13b9f83e6ecb4
  it_partut.current.classes.npz: 9c13265d779f9ee6115c9cefce650e5fd187ea95ebd92392e23e6cf3b8a33b6f
  it_partut.current.confidence.json: 7bbb5e931e22f7817fe7dd75f722a99a2c8f818547dd6c39557b4bd6c7ae5894
  it_partut.current.exceptions.json: 4c5d6092fe5ff9ebecd48a1b21250847cbad8be133a45857f11aac6a23e2f59c
  it_partut.current.labels.json.xz: bc3fb393b5e0b6e75119f870f7430f09ed62b1a463fd3b1f1867178b55b02971
  it_partut.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  it_partut.current.prefixes.json.xz: c2f1602173da53ca76b5852c2cd3336169297d47cb5d0695d66f3061c780ada9
  it_partut.current.refiner.json.xz: 46758140db748390db1248e4e736cbde83fe0bc89304420e3138e23fd1161edf
  it_partut.current.tags.json.xz: b1fb2b6a2ae3a46a0405e3156503f0e90aa99bd94f84622ac4e67f560589be81
  it_partut.current.treebank.npz: 7e16728e4378b54d993a177f5edb212b66f5f4902a481a427e8c15255e9d7aa3
  it_partut.current.udpipe.model: aa54d5747a076808f3da94026c0e3acf09c5d2140a06a53d12ded7ab43948447
  it_vit.current.classes.npz: c9b273f43fccab09b9b532adf6b0da64c5e8aa892685365eed7f17fbc93e074c
  it_vit.current.confidence.json: 65936b29bfa0c875432c61fdb102b9e92b7fdcbb75660e3c40aebd6152592672
  it_vit.current.exceptions.json: 7c87e40120a0d59abf1c147e399e39a54c242650068516ff1d16888ca2f9e455
  it_vit.current.labels.json.xz: c073895af34d3c45860194cce27550101c5db80ce5a75650439d0d95e81e2a46
  it_vit.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  it_vit.current.prefixes.json.xz: e3169c2a82892c7c47beeb1236c39456676f2c77d380760150fffa61c5cf8b0e
  it_vit.current.refiner.json.xz: 89950409c4322dcecb00db1f1f957ac76a2f629616c086fe55aa63ebb7001273
  it_vit.current.tags.json.xz: 754e3763a312c0c16b21c2dc00f6eb317c300c3336ded58b41791336ae170ab1
  it_vit.current.treebank.npz: 395be3401d50099573726362a4e33e44fc10e954d327d9dd5ae2a8cfef1458b0
  it_vit.current.udpipe.model: 3fad46260090a1f7dba9232071ffb16ae889a01933bde9dea86751dc34f1af53
  lexicon.json.xz: 32c850dad6c8c6531f94bac44424df95d2155a1255c97984e21eaee1a8c4d851
  perceptrons.npz: 9958aa83fed93e17c84596407827feabf5375b3df104f7f23745bc010d300887
  pt_br.classes.npz: cc832e8c569b12adc93739ef47eabadd3e9df5bc24d393edfd34b4397834318d
  pt_br.confidence.json: a7ba753c28b4b173cb6456ef6451e93e694b80273b57bed10cb14d1809ba14ef
  pt_br.dictionary.json.xz: c80d950838572a4a24d6a6876221ae4c82739bbb398b1df6810862d2602e4754
  pt_br.exceptions.json: 1a946a35cc5d2634c809db13c0674b995e986622b6d772d4dfa6020b4d823402
  pt_br.labels.json.xz: 9b457a55018ae7ed5b4883660fd6393b97a83b08d63a1bf684cdec18cd950b5d
  pt_br.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  pt_br.refiner.json.xz: 23273b2c5cd887db79c41c17d4568d7c2be5f03782b83f460bdcb8609449bdf0
  pt_br.tags.json.xz: df55d978eeb5a96049d0a5549270769c02ecaf2dfa35a9f9445a8b3740c4e50b
  pt_br.treebank.npz: ba0926d7a79b065132d988df05f858237c25d086dc60dbc728ec8f9edaf00d43
  pt_br.udpipe.model: 2368bb37e7fb1c20836dfbeabf207b3a58c7387f5c4de1725de493f4fe5153b2
  refiner.npz: f9a40b78a5bd08bf2763754974aff707d63a01aa94edde84b92a08b2edf5872d
  seen.bin: ec1c7d05c6aa878c5041b1cc539e418b796c6061d1fd6a64b547edec066ef324
  tagger.npz: beaff8a5dad0f07d0e18fca1c3d6d791892400e67df2062880d34cf187b49bcb
