format: 4
parser: covington
treebank: ru
tagger: own
training_data:
  sentences: 17510
  words: 264971
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 74448896
  raw: 81788928
provenance:
  built_by: scripts/build-models --device torch-cpu east-slavic-nc
treebanks:
  ru:
    treebank: ru
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 526
      words: 10677
      licence: CC BY-NC-SA 4.0
      credit: UD_Russian-GSD of UD 2.0, by McDonald, Ryan; Nikolaev, Vitaly; Lyashevskaya, Olga
      parts:
      - dev
      sha256: 88b7914c98e7bad0c95c06b3c5563d5653389e2e349104b7a7584efc4be73062
      sources:
      - name: ru/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/ru
          sha256: bf489b19aa7626d3381dd75c70b1445aa9bcf048ce4bff24361179114e8c95e8
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 337
        words: 3311
        weight: 1
        licence: CC BY
        sha256: afc8c78f35aa5243563a8e113d219ead3d34ae2621719f4b11e149f3df0389bf
      - name: ru/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best-nc/ru
          sha256: bf489b19aa7626d3381dd75c70b1445aa9bcf048ce4bff24361179114e8c95e8
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1834
        words: 49884
        weight: 1
        licence: CC0 1.0
        sha256: 10af6b56416179b21932c943696ba53dee5840f425425764ce2f9715363ec94a
      - name: ru/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/ru
          sha256: bf489b19aa7626d3381dd75c70b1445aa9bcf048ce4bff24361179114e8c95e8
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 11657
        words: 128969
        weight: 1
        licence: CC0 1.0
        sha256: 07111797a68b8d53f1ec8a3e8d31132c7843f7f5ba1add5cc0410f38033e250c
      - name: ru/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/ru
          sha256: bf489b19aa7626d3381dd75c70b1445aa9bcf048ce4bff24361179114e8c95e8
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 11657
        words: 79651
        weight: 1
        licence: CC BY 2.0 FR
        sha256: a640039f3cd165e1f1520c1902f1ec78008342fa3acb14db5d4e6ca784ea1216
    dev_scores:
      LAS: 77.25
      UAS: 82.5
      UPOS: 95.5
      words: 1200
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ru with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.11
          - 98.11
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.75
          - 99.75
  uk:
    treebank: uk
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 787
      words: 11519
      licence: CC BY-NC-SA 4.0
      credit: UD_Ukrainian-IU of UD 2.0, by Kotsyba, Natalia; Moskalevskyi, Bohdan
      parts:
      - train
      sha256: 2e796642f39c6f3389035f361c3351c87997c0812bf272ed6e08e1bb65c0a8dd
      sources:
      - name: uk/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/uk
          sha256: ac78cb905c3ae36bed605a6e456ed73de496a4c28737f7d3012f0e296cf9fe8a
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 380
        words: 3998
        weight: 1
        licence: CC BY
        sha256: 231948085a80d676131a67c50429c808163dbdb9dbc6fb42e8a3dfc6d6fba701
      - name: uk/ua-gec
        credit: UA-GEC, Syvokon and Nahorna 2021 (Grammarly)
        teacher:
          model: best-nc/uk
          sha256: ac78cb905c3ae36bed605a6e456ed73de496a4c28737f7d3012f0e296cf9fe8a
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2582
        words: 41566
        weight: 1
        licence: CC BY 4.0
        sha256: b26962669e9f9765dbf523054c374d4e20c9968c2a8e95cf58434fa7f566deb5
      - name: uk/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/uk
          sha256: ac78cb905c3ae36bed605a6e456ed73de496a4c28737f7d3012f0e296cf9fe8a
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2581
        words: 24327
        weight: 1
        licence: CC0 1.0
        sha256: b0090ebcaa15bb9ce1dd3160caf1906a05ec86de126e43a042bb7aebec627a23
      - name: uk/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/uk
          sha256: ac78cb905c3ae36bed605a6e456ed73de496a4c28737f7d3012f0e296cf9fe8a
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2581
        words: 15629
        weight: 1
        licence: CC BY 2.0 FR
        sha256: db04550cc3fa34532a35f9ec63c13608aa5c2396b3533f11c7a7d8b5ba9bfabf
    dev_scores:
      LAS: 80.57
      UAS: 85.86
      UPOS: 96.74
      words: 1287
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on uk with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.83
          - 96.55
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.88
          - 99.88
  uk_iu.current:
    treebank: uk_iu
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 4120
      words: 71333
      licence: CC BY-NC-SA 4.0
      credit: UD_Ukrainian-IU of UD 2.2 (copy of 2018-05)/2.18, by Kotsyba, Natalia; Moskalevskyi, Bohdan; Romanenko,
        Mykhailo
      parts:
      - dev
      - train
      sha256: 1bbdbc0005d7d83c60180123cdb491d1c63f76893a8607bcd116d8480e9ca93c
      sources:
      - name: uk/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/uk_iu.current
          sha256: 1528053b38a0ec7f5b72e95fb402073029b24686936f9f0fc8681683f9410c31
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 381
        words: 4093
        weight: 1
        licence: CC BY
        sha256: 0ff4a62bfd4d54730785dc125240521e3501a43f5b967edb2247cda54c08a446
      - name: uk/ua-gec
        credit: UA-GEC, Syvokon and Nahorna 2021 (Grammarly)
        teacher:
          model: best-nc/uk_iu.current
          sha256: 1528053b38a0ec7f5b72e95fb402073029b24686936f9f0fc8681683f9410c31
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2582
        words: 42161
        weight: 1
        licence: CC BY 4.0
        sha256: bc8f0e255c2df05a48f3c804d84943ea2438105d2b5f802968b6cd332ad317fb
      - name: uk/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/uk_iu.current
          sha256: 1528053b38a0ec7f5b72e95fb402073029b24686936f9f0fc8681683f9410c31
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2582
        words: 24894
        weight: 1
        licence: CC0 1.0
        sha256: bf6eb5ae962103f015d4173e2811eb941767f1c8017dcc4e84103cec4b89d497
      - name: uk/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/uk_iu.current
          sha256: 1528053b38a0ec7f5b72e95fb402073029b24686936f9f0fc8681683f9410c31
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2582
        words: 15873
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 46faeba9cabb4946510b9b5f24f51a83d2c3ebf84a962f063ea9d2cc45001576
    dev_scores:
      LAS: 84.44
      UAS: 87.61
      UPOS: 96.7
      words: 3027
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on uk_iu.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.74
          - 98.74
          contractions:
          - 0.0
          - 0.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 98.67
          - 98.67
  bg:
    treebank: bg
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 884
      words: 12103
      licence: CC BY-NC-SA 4.0
      credit: UD_Bulgarian-BTB of UD 2.0, by Simov, Kiril; Osenova, Petya; Popel, Martin
      parts:
      - dev
      sha256: b63af69f33d2d0bdae801f1532176cdfbab5691c15918534b0480ac0b7a9ad66
      sources:
      - name: bg/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/bg
          sha256: 9b36d1af2521bbce39bd80c3b0f8863cdc3375e7c199a7e74b2fa2c6c6a83506
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4516
        words: 31914
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 7276da26f9dcfd0e9a6b96d2bf368033a55c1c211080d10b050576c3a9423f7a
      - name: bg/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/bg
          sha256: 9b36d1af2521bbce39bd80c3b0f8863cdc3375e7c199a7e74b2fa2c6c6a83506
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4516
        words: 52472
        weight: 1
        licence: CC0 1.0
        sha256: 8e8ba5934ce182732a9ca35450c11bd446b1cdedb0cd5d7eef9c5c372ec22256
    dev_scores:
      LAS: 83.06
      UAS: 86.46
      UPOS: 97.16
      words: 1617
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on bg with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 92.77
          - 95.29
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.41
          - 99.41
  bg_btb.current:
    treebank: bg_btb
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 9770
      words: 136375
      licence: CC BY-NC-SA 3.0
      credit: UD_Bulgarian-BTB of UD 2.15/2.17, by Simov, Kiril; Osenova, Petya; Popel, Martin; Zeman, Daniel
      parts:
      - dev
      - train
      sha256: cdd64fe642a109194a14fd7b624ebfbb3fde9b78346f1f1bb7a6888491c65463
    dev_scores:
      LAS: 89.28
      UAS: 92.99
      UPOS: 98.84
      words: 3012
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on bg_btb.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 92.31
          - 96.99
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.78
          - 99.78
  qpm_philotis.current:
    treebank: qpm_philotis
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1423
      words: 22964
      licence: CC BY-NC-SA 3.0
      credit: UD_Pomak-Philotis of UD 2.17, by Karahóǧa, Ritván; Stamou, Vivian; Markantonatou, Stella
      parts:
      - dev
      - train
      sha256: 2b12e1c74f342433b4a67a73fd310b061daed7bfbac88ac59d134edb83cdade1
    dev_scores:
      LAS: 69.49
      UAS: 80.35
      UPOS: 95.23
      words: 2560
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on qpm_philotis.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.22
          - 97.87
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.94
          - 99.94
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
  bg.classes.npz: 9d6b9da3e9083a77341f20a1d214f0f3485434e9836befb950f641b13a7ad919
  bg.confidence.json: 5a08d6f307960b8620ebd5e314bcaabb97e817108d5441d39740bdaeb34a9144
  bg.exceptions.json: e4a70836714a4d1350a53748d80900c303622e21d84fa05214c09e25c7cd0ad8
  bg.labels.json.xz: 66dacb8cd8ff287a0993c03a36ae697ae2a02cd5cf3d3c355dc8b283b3036492
  bg.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  bg.refiner.json.xz: 9a3f7e7b5e57228813954e4e0b8e34e6cf865c0eb9bac8f69f5e8d0a2d390274
  bg.tags.json.xz: c1d1f5d8b8ab11ff0de393c724e6c38d3b2094ef077c67dfbbf6550b86c7bb98
  bg.treebank.npz: 4269ba80c876396e30e2cd5ef90e06cef7edcc2f794d048db821441c8853df78
  bg.udpipe.model: b161c896bc37092ea110a9113260c5a6ff081da041c7b9532079dfd53cb0cc28
  bg_btb.current.classes.npz: e077a389d6a2c9f856c5f9878c45acc09cc330f2a3fa001a911b9165c601a54c
  bg_btb.current.confidence.json: 0259763b9f8d33546f0b614067129b5e40e4867d4857fcce6ce81262853a1e2f
  bg_btb.current.exceptions.json: a5e0f149d943e6f6f6f2fcbd85de8763b25d08e33ab89e660b6c1c25757b8d1b
  bg_btb.current.labels.json.xz: 6a7b23a95c1b19c24fba8ca42ab48a21ca82f2755950008201f061e2337c27ca
  bg_btb.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  bg_btb.current.refiner.json.xz: 2e81af387dbdcbd735f9a62fd44de1022761b73bc62c6deeafe016829b3557cc
  bg_btb.current.tags.json.xz: e7550bb655d61c6eb636c595d5436fd3e1ec9c8d7a8153d7262fce1656bfedc8
  bg_btb.current.treebank.npz: 58f266177f506c7090dbd50ac754cd2c22b10da06a1653106b46e411d3e3c033
  bg_btb.current.udpipe.model: 76141ac53fb8dd9fc0663cf898cf755b4ab20d4c7c8edddd8e442e0ece73478f
  encoder.npz: baa994aaef36e29143bad86842e19c1565934feb73bc8a29466814f1797856d6
  lexicon.json.xz: aee94699eb1f713fb472d5e70033dcd1257eb2dfb2dfd032c8a18c9420368208
  perceptrons.npz: 9cbc46f01ee863c686f4ec01fde3bdc09911665049b1a4198875266726bd3b2b
  qpm_philotis.current.classes.npz: 92225f0f58952fc780277fbfe1bfdf78fe2e9b25cbce277e64cf4779d29cbae9
  qpm_philotis.current.confidence.json: 41740955a13817804cddee36d666d4d05d2ea442fe39d90fe4e4b12cbf677790
  qpm_philotis.current.exceptions.json: e9e2c441a1ca81f1288ced1e8a5e9fbec449000076000ac8b7ed1d0b22031d78
  qpm_philotis.current.labels.json.xz: c249444d9742c42317c040f1e911c4f3713e7ba66d1e9037a23c8652d96ea800
  qpm_philotis.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  qpm_philotis.current.refiner.json.xz: 566b1db6304ee9975739c08d971b6f50b700e3c5a2fffdeb53c92875638527b3
  qpm_philotis.current.tags.json.xz: 42d81397e26b48885a680798105c8b5469bffccac68bc20d485923b531a3f37e
  qpm_philotis.current.treebank.npz: a8f8718a12f21345e200d55532f7526f927725e307971ab393352f5c356c7481
  qpm_philotis.current.udpipe.model: 14437adee712e76c476b68edd60d41189f346e26bceca46c5cf8a890ba4ef9b8
  refiner.npz: baf0cf8eaa94beca03f99218fe959ea86f65dd7f1688ad2862e3d204312aa6db
  ru.classes.npz: 6247baa88f612b7c3ccde0403076e1bd202c718d9e2933ed40516e31ad09fa5c
  ru.confidence.json: b8715b8f60429a655546f2e782996b6ef39514e5f5140ef3828c030c066d8e0b
  ru.exceptions.json: 514644ee9a9231a7271098df7fe85308a343183267306f618934affe894ea425
  ru.labels.json.xz: 0c809a4bfa78f9e69840510fccea5ffba1f7a7cacd77d73ca9889853a108701b
  ru.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ru.tags.json.xz: 5ba38bef59edd90a1dbe1869619a03e7560994b1e00a4b24d77dae39898f1fbe
  ru.treebank.npz: 676f6fd77efe441c1162a2e12817880f46822b81d85bd3e0a45b9673ae9895a3
  ru.udpipe.model: e03ffe1562a3860bc73fc9d726d1432bc9a3449573902ddae8e7253081c1cd29
  seen.bin: 7f952a9ee6abea23db720fd1c2b667dceafa9b971be0bfb83ee2df43417cb85e
  tagger.npz: 5fdda99230adbff889f956611cdce99eb88659ed19816f16992aaa9d1860931b
  uk.classes.npz: 124446431c77bd7757fec9cf33c576203d6ebff88965e1970d74c6434b15ea04
  uk.confidence.json: d12a09545fc72ca421cca0cb4ce0746f0883030641f00ee3ffcda3c33858f77c
  uk.exceptions.json: 14e06491e890d2656d3b8cbb7622e763dd07c065feaf205d268328ba5b66b07a
  uk.labels.json.xz: 16a06539ccfd3aacd383ed02db0648f3ab968cade3659b46b4f17c4bf35ad350
  uk.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  uk.refiner.json.xz: 90971a7aa3fb0603752e9492aa64730fa5a9f93acde7b40b88d7de6ac6e48b43
  uk.tags.json.xz: 8311c68c72208ba3eea5dda5d53c6589bb964bbf21c18b59e9a2b356ae1cc021
  uk.treebank.npz: 4063cb3f33c556dc9e5ae64dde25b66f4c77c89be692149d8168d2fefe37e6bc
  uk.udpipe.model: 85ff5069d0a1c692e4a218d41fce55372e481f7e0ab245129399286635be188f
  uk_iu.current.classes.npz: 534c4cc3a6fcf80b270978dd7c2824263fe7aa7aa596f5deef3b9b49ae1a1563
  uk_iu.current.confidence.json: b135dbb34b132350b8d5442db58e8e22d735dc03f87c709db5644fe8dad9c87b
  uk_iu.current.exceptions.json: a0cc5121ba2c4be1d9a96d442fe678509eb7d95fe5374a29150a673861f042b6
  uk_iu.current.labels.json.xz: fd97e21b18e08fa86268d565a190ca2d04575ec458eb7fdecf1b8bc4c0367bd9
  uk_iu.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  uk_iu.current.tags.json.xz: 6890294c182a63690376e229bfce7565c213a99373a47a0630bbd02450db0b14
  uk_iu.current.treebank.npz: e0010de5a8da28681081bfcc07de219a2024f7edff3d8ec609ca430150f64f4b
  uk_iu.current.udpipe.model: 710b96fefce8339196b661f5fcb2ae8f475ba481f7c8182145b7e6318140777c
