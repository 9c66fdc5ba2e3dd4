format: 4
parser: covington
treebank: eu
tagger: own
training_data:
  sentences: 19275
  words: 210419
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 71303168
  raw: 72351744
provenance:
  built_by: scripts/build-models --device torch-cpu basque-turkish-nc
treebanks:
  eu:
    treebank: eu
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1644
      words: 21673
      licence: CC BY-NC-SA 4.0
      credit: UD_Basque-BDT of UD 2.0, by Aranzabe, Maria Jesus; Atutxa, Aitziber; Bengoetxea, Kepa; Diaz de Ilarraza,
        Arantza; Goenaga, Iakes; Gojenola, Koldo; Uria, Larraitz
      parts:
      - dev
      sha256: e0c2da0b098b27afd9b02602d8a05c6506962f06c26fd0993e47dfb0c7d42298
      sources:
      - name: eu/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/eu
          sha256: a8fafcb4647d114b7a00b5b1ab6ae5bce465576a772548f77eb367d8d7eb5d30
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3085
        words: 19384
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 49de42e4a00be711770d81cbb3d6fcd3a1acd154d545c9113d1fc0da45f8d783
      - name: eu/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/eu
          sha256: a8fafcb4647d114b7a00b5b1ab6ae5bce465576a772548f77eb367d8d7eb5d30
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 6202
        words: 54658
        weight: 1
        licence: CC0 1.0
        sha256: 269b2c025957bc9aa02c3c9eb61e419ad3d85c41cc1f81af9bec9d43940f1af6
      - name: eu/commonvoice-wiki
        credit: Mozilla Common Voice; Wikipedia contributors
        teacher:
          model: best-nc/eu
          sha256: a8fafcb4647d114b7a00b5b1ab6ae5bce465576a772548f77eb367d8d7eb5d30
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 18404
        words: 164486
        weight: 1
        licence: CC0 1.0
        sha256: 31cc0e29eaa78d3542ec7592452cb941681fbcf2f1b68aade2a219e52105cd1e
    dev_scores:
      LAS: 73.86
      UAS: 78.32
      UPOS: 93.72
      words: 2422
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 72351744
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on eu with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.92
          - 99.92
  eu_bdt.current:
    treebank: eu_bdt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1644
      words: 21673
      licence: CC BY-NC-SA 3.0
      credit: UD_Basque-BDT of UD 2.17, by Aranzabe, Maria Jesus; Atutxa, Aitziber; Bengoetxea, Kepa; Diaz de Ilarraza,
        Arantza; Goenaga, Iakes; Gojenola, Koldo; Uria, Larraitz
      parts:
      - dev
      sha256: 2e110196e8af60dc5cecb9fa37bb721bbc40a096ed33ac0b2d843b58bc80fb94
    dev_scores:
      LAS: 76.63
      UAS: 81.26
      UPOS: 94.18
      words: 2422
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 72351744
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on eu_bdt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.79
          - 99.79
  tr:
    treebank: tr
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 4191
      words: 42167
      licence: CC BY-NC-SA 4.0
      credit: UD_Turkish-IMST of UD 2.0, by Çöltekin, Çağrı; Cebiroğlu Eryiğit, Gülşen; Gökırmak, Memduh; Kaşıkara,
        Hüner; Sulubacak, Umut; Tyers, Francis
      parts:
      - dev
      - train
      sha256: 8c58c8d3d4fd889ac125589d243314a7e91795f7b26bdff1208ff8168327b0a8
      sources:
      - name: tr/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/tr
          sha256: 816a3c8286c34577e81b75b4aec7958d577f26a9b7369e4864efa8d37c06897f
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 803
        words: 7595
        weight: 1
        licence: CC BY
        sha256: 0c277cd39f0e294f993e411a829e21cf743c0e3cdfc0bd47a8d3affca7a69d9f
      - name: tr/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/tr
          sha256: 816a3c8286c34577e81b75b4aec7958d577f26a9b7369e4864efa8d37c06897f
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 8507
        words: 66218
        weight: 1
        licence: CC0 1.0
        sha256: 80cf4b53dd6a5bc4042508eafbe1e771c8516fe7be6540963c6301c6c32222cc
      - name: tr/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/tr
          sha256: 816a3c8286c34577e81b75b4aec7958d577f26a9b7369e4864efa8d37c06897f
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 8507
        words: 50993
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 6d94d8b60d1659edbcb1fd29cfc4dc35ffec514fa71249ed4adcfc90a678e5d7
    dev_scores:
      LAS: 63.76
      UAS: 69.73
      UPOS: 95.45
      words: 3013
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 72351744
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on tr with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.84
          - 99.0
          contractions:
          - 72.94
          - 72.94
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 97.43
          - 97.63
          exceptions.json:
          - 99.88
          - 99.88
  tr_imst.current:
    treebank: tr_imst
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 3331
      words: 34356
      licence: CC BY-NC-SA 4.0
      credit: UD_Turkish-IMST of UD 2.16, by Türk, Utku; Özateş, Şaziye Betül; Marşan, Büşra; Akkurt, Furkan; Çöltekin,
        Çağrı; Cebiroğlu Eryiğit, Gülşen; Gökırmak, Memduh; Kaşıkara, Hüner; Sulubacak, Umut; Tyers, Francis
      parts:
      - dev
      - train
      sha256: e97c2753fb85562acc4a93e3de41488849d4965c78b6d72b1ecaeeb7c172351d
    dev_scores:
      LAS: 62.08
      UAS: 71.58
      UPOS: 94.3
      words: 3001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 72351744
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on tr_imst.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 97.99
          - 97.99
          contractions:
          - 71.11
          - 72.18
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 97.91
          - 97.95
          exceptions.json:
          - 99.85
          - 99.85
  ko:
    treebank: ko
    conventions: '2017'
    scripts:
    - Hangul
    - Latin
    training_data:
      sentences: 5082
      words: 60414
      licence: CC BY-NC-SA 4.0
      credit: UD_Korean-GSD of UD 2.0, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Choi, Jinho
      parts:
      - dev
      - train
      sha256: de10271e91680f6c629c3110f1812eb2b41fa99cb0a9c38a32d488a4751033bc
      sources:
      - name: ko/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/ko
          sha256: f94d328f76fb1b5921201af3171727cefc1d80d4c5d719e16bed213c2a81f611
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 821
        words: 6877
        weight: 1
        licence: CC BY
        sha256: 5a9db51a1653ac2d4fbc16df113618677efce9156d074acb84a88f7ca1297192
      - name: ko/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/ko
          sha256: f94d328f76fb1b5921201af3171727cefc1d80d4c5d719e16bed213c2a81f611
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 878
        words: 7127
        weight: 1
        licence: CC0 1.0
        sha256: 2b28a53906b053a6bfd35b87c035ccf4cca81547b8afba99a72373e1b45a6e85
      - name: ko/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/ko
          sha256: f94d328f76fb1b5921201af3171727cefc1d80d4c5d719e16bed213c2a81f611
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2671
        words: 15916
        weight: 1
        licence: CC BY 2.0 FR
        sha256: ce9c144ce93c3b1d350171b7246422c2f163ac7bc47b90e2a007f9ba16579b6d
    dev_scores:
      LAS: 74.58
      UAS: 79.74
      UPOS: 94.54
      words: 3006
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 72351744
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ko with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.74
          - 98.1
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.48
          - 99.48
  naq_kdt.current:
    treebank: naq_kdt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1872
      words: 16011
      licence: CC BY-NC-SA 4.0
      credit: UD_Khoekhoe-KDT of UD 2.18, by Tulchynska, Kira; Witzlack-Makarevich, Alena; Job, Sylvanus; Hahn,
        Michael
      parts:
      - dev
      - train
      sha256: 448366087c9948ad4a145d03608509f65298443c22515eb12636e78cc2218b82
    dev_scores:
      LAS: 79.98
      UAS: 86.15
      UPOS: 94.11
      words: 1783
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 72351744
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on naq_kdt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 87.13
          - 87.57
          contractions:
          - 77.24
          - 78.87
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 96.6
          - 96.95
          exceptions.json:
          - 99.65
          - 99.65
  yrl_complin.current:
    treebank: yrl_complin
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1511
      words: 14125
      licence: CC BY-NC-SA 4.0
      credit: UD_Nheengatu-CompLin of UD 2.17, by de Alencar, Leonel Figueiredo
      parts:
      - train
      sha256: feb9f2e8f66ba9658665a112fe3a6e2f0442c8768a9c2eb698424b88cb3d8e5c
    dev_scores:
      LAS: 68.53
      UAS: 77.37
      UPOS: 91.29
      words: 1573
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 72351744
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on yrl_complin.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 81.65
          - 90.1
          contractions:
          - 85.71
          - 85.71
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 92.54
          - 92.54
          exceptions.json:
          - 92.86
          - 93.26
settings:
  preset: default
  epochs: 9
  kept_epoch: 9
  word_dropout: 0.5
  input_dropout: 0.07
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 22000
  max_words: 6000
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
  encoder.npz: 0c300feb7d749d3dfb58ed1d0473e87e926b38320eb88d6ecb2becce57f49570
  eu.classes.npz: e30b80c8b23c9e10272e65e6b44f1114cf88ae00c668c02cf204f10d6d681dad
  eu.confidence.json: 48b267e23b48de515e7ce090cfe7ee8f72bd9cdea8e877b6bbe992e02402bf85
  eu.exceptions.json: c71b3cf594f6f9e5a5a9c871ef924075c9aa1fe0d3a097d7d989808e69f2e9b2
  eu.labels.json.xz: 4c744c9724e35c00b3f4d4a23161c49cdb824db5cf26838c65ff926923e6403a
  eu.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  eu.tags.json.xz: e49cd974e7c52ea115863e4ed14380510dae81d3ab4f6695f0b2ff4d044fd428
  eu.treebank.npz: 7a48abe398a5287653617e35bf280523f36f6bc16939fb6fa6ec6ef31bc5b656
  eu.udpipe.model: 0224234d948400844d4c8784cb94511b192f8923878280c7c7e218869859d0e6
  eu_bdt.current.classes.npz: c18d507b6defbee2a147e03a184d9cf3335da5248f388cf2f0540ce7d87b839f
  eu_bdt.current.confidence.json: d2ab9ad8e10c20a01cc1adfad9e8a36dc28789b979eb1dadf14b7e36b02432e9
  eu_bdt.current.exceptions.json: c71b3cf594f6f9e5a5a9c871ef924075c9aa1fe0d3a097d7d989808e69f2e9b2
  eu_bdt.current.labels.json.xz: 1b53918e4bb3b2567f612bbd602ef6eb5a5fde6194fd199d7b659e6702b86810
  eu_bdt.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  eu_bdt.current.tags.json.xz: 8a6851779f9438d7e051c633fbfd979d2a2b876127463fa9596e0c7c17fa0cfb
  eu_bdt.current.treebank.npz: 5b93f0e6e5f73fc14b53158524229339850370208c7fdf23d44616021036a139
  eu_bdt.current.udpipe.model: 0562c79dadfa22f9480ff41056c5439636800e439ae349cad684c2a923f2fe8f
  ko.classes.npz: 01a4b4d1873be0ca70e159eec59145a4e4a26e68b1d118f9e122c4083bf8d56a
  ko.confidence.json: 9e41370734a6ff691afcbd7f6c2efce26eba444fbea3e93f7602484a8fe2d3b9
  ko.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  ko.labels.json.xz: fe7415ff57e5e8af1b42aa5e105a5e427c05017ede3b503b57368202b051ca28
  ko.marks.json: fef34c7b8d7fa0bb5e3300f242afb41568cb654fda74c12d12f4738364525820
  ko.refiner.json.xz: 2e81af387dbdcbd735f9a62fd44de1022761b73bc62c6deeafe016829b3557cc
  ko.tags.json.xz: 61b719af853e22a0ffec95e6fe12250557d4d059b9d03d17f2a293e36e92ac16
  ko.treebank.npz: 7a26dad1080686ca0847eed260845f89619111191fd85210aa2dda4388ecb831
  ko.udpipe.model: 3b8e7659f50d2fab87d90e4f63b828673b92a754044b661efcddbd9c47518af8
  lexicon.json.xz: 0ddb3825e5670251fc578fd473b81c0afc2a3759b2f5fde18837f9de98965784
  naq_kdt.current.classes.npz: 96ce8f7cdf745b84f07e924196eb9d0437e1e2b995df3c945d51115ba56cd96b
  naq_kdt.current.confidence.json: 57313c05f757f306eca8298eec3e088738aa8c883ee7b2f13f6781911efb31ec
  naq_kdt.current.exceptions.json: 24999c665941493a06a4557ec4cdf8fc32be2b892e07bb68f2cbe443939b54fc
  naq_kdt.current.labels.json.xz: 6ebce25ecd0afc8789df938ec0ac86a8a5a405139ae08cd186a8a5577dd90b41
  naq_kdt.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  naq_kdt.current.prefixes.json.xz: 7d00aafd8f66e6d034632b88684d5d12477df2de9a75255b208b34afb2ba7b46
  naq_kdt.current.refiner.json.xz: 57f20a8abaec2ea8ceb8a979f7f218ed2f0f66407435d9fee9b0ce00340e3ccb
  naq_kdt.current.tags.json.xz: a2f2b9e37c9c8b1fde67896873b3e8d3381ae29ed7f107ba7e30bbaf6d30264c
  naq_kdt.current.treebank.npz: 89cf99b4acc66a21dfe6c9b51111aa709ff6152f259fc21fe6e629a776fd717a
  naq_kdt.current.udpipe.model: 8e11ffb7a4a3bbc306425d43f51d51913200de7d266e1dc09e4de74babaa1006
  perceptrons.npz: f3a1e63d2a7715ae2f2b80d84c9ff5e60a2bb92769ff085d9735aec29e6ca54a
  refiner.npz: ec555e0342030f30671a6eae73035d5aebea60cebe22dd4fc59632d6aff3c9e7
  seen.bin: 824020412ae96a8e555b114076c61c75faf83ec0e6ddc05c9c68fb507992fcf0
  tagger.npz: b4f88d9dadb680429fd63ed108594d1e05236c948002bf7aed30591a23336052
  tr.classes.npz: 5aaeca88685f020456cef723b7f98f07ed8708e0d4447eae6f24dfad54fb4677
  tr.confidence.json: d2bf410843f6bfa4257ff01675bd1ef5dc1d1b09e374ca983351fe885419f5b7
  tr.exceptions.json: 381293758f5990f6529704089663f81cd8116a4659aa253b5a327b07c03c9a80
  tr.labels.json.xz: 1947448d9e286e87c60dd7fd62ec8d8291f1d2d3777224a860dc440f2df2e606
  tr.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  tr.prefixes.json.xz: 8367fa1377176f2ab990ac80c99dbb6d61c90520ad873b4f173ec443acffae43
  tr.refiner.json.xz: 585dead4016ca29c281ad65f6669ec5148aa3788e584cf29e6ee3d3c41f5609a
  tr.tags.json.xz: b5c602cabcbc842145c906ec7e363e4d03f933966097d912f5ec18b516077178
  tr.treebank.npz: 6116b12c33cff7d39602f408053b6eb2196916b994b67b1da83c4ac225b3d523
  tr.udpipe.model: 0a871c43ca3d5cc79673a82de5450e2e23adb9047683f36f8c3f3b0ba3b8bcbd
  tr_imst.current.classes.npz: 4e888fcf94540e4609dfdd1c2219b2253382941601650ed97d4102642c8a4d84
  tr_imst.current.confidence.json: 14a2ad9bf07e96ea7b972ae7f01cee1e1b1c5d148c9ec504f24b68e0880896b0
  tr_imst.current.exceptions.json: ea7590d5c218090511add0884ef3d15173e783c6c3cbeb418791d7b6c0144547
  tr_imst.current.labels.json.xz: 0ed6fbd1dfbf1e0cc00462d812853d748323ff5da4fd81ef098a4c2787a0115d
  tr_imst.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  tr_imst.current.prefixes.json.xz: 3a26df2c15e072db5bf5f2182dfbccb4ac9d9b1e7dcc66edd45d36b58d551328
  tr_imst.current.refiner.json.xz: 5a94fdc9c5570f675175b6527b46ac5cc1910d0d22d05e2f2207f9b33d817330
  tr_imst.current.tags.json.xz: 0aa473ded720c97a1fe80b0bac24eea91bf48a1c8fe674a8a7983cc0e0da4580
  tr_imst.current.treebank.npz: 1f3bc418d954c8fa93125222906873b4d296b485ea9d5b3a84f4c1283c9807b3
  tr_imst.current.udpipe.model: ea58881b7089aa53cd3e8f4e0ce4bc10bbfd00a14bd91cd95f14c66076962422
  yrl_complin.current.classes.npz: 831eb7582df4293f57c20dde95a8749d024626acb320d3c23af32d256bb08208
  yrl_complin.current.confidence.json: ba5e7a9ff065eb879c5c7d434d6c800ebf7c29cb1ca8673acf38d69bc545f66f
  yrl_complin.current.exceptions.json: dd060682a80ecbfb6489fe39fecf1b92abbd93b27b8e1b6c108d162bac247652
  yrl_complin.current.labels.json.xz: d7bfb1d8b71f69c37d4218015613fd172a849ed55029c68add6a5b5bbf0e90a1
  yrl_complin.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  yrl_complin.current.prefixes.json.xz: b173b2285a948e48b7a15a6112d98c46d0deb1112d8c02e54310537b0c09055a
  yrl_complin.current.refiner.json.xz: 59bd038e287ca8e855aed32668bf6f3ed95f729316b0c3bfd11e339afa5233ac
  yrl_complin.current.tags.json.xz: ab3dfbacb42857d73219b49f34d39e2e4e6b53625296d0e2b94552924a7dd4c3
  yrl_complin.current.treebank.npz: 114d7c650927ebd85eae65a72bac2d4a1dcc8f4c0f155b634c1b2402a7215bae
  yrl_complin.current.udpipe.model: 54d5d036df9b2e0c2dc84cffea6840273107fb498d19c379a196c7e804a66ef7
