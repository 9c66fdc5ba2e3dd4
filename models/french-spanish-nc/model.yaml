format: 4
parser: covington
treebank: es
tagger: own
training_data:
  sentences: 9127
  words: 187982
  licence: CC BY-NC-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 73400320
  raw: 81788928
provenance:
  built_by: scripts/build-models --device torch-cpu french-spanish-nc
treebanks:
  es:
    treebank: es
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1289
      words: 34109
      licence: CC BY-NC-SA 4.0
      credit: UD_Spanish-GSD of UD 2.0, by Ballesteros, Miguel; Martínez Alonso, Héctor; McDonald, Ryan; Pascual,
        Elena; Silveira, Natalia; Zeman, Daniel; Nivre, Joakim
      parts:
      - dev
      sha256: f5020370d52605288ef1dcfdc75017e0eea5fae35d2bbe6f85ad90aafb7c60f4
      dictionary:
        name: ablaut
        licence: MIT
        credit: 'ablaut (MIT): copyright 2026 v4nn4'
      sources:
      - name: es/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-nc/es
          sha256: 75d732fff975215e1f6063bc9d408129135d40c4396106d77c25d4b5bb30098e
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 821
        words: 10205
        weight: 1
        licence: CC BY
        sha256: 4369163202cca97a22fa2621c7c95cbf4520f1d2adc0006313602390eb398470
      - name: es/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/es
          sha256: 75d732fff975215e1f6063bc9d408129135d40c4396106d77c25d4b5bb30098e
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2931
        words: 26651
        weight: 1
        licence: CC0 1.0
        sha256: fb2358f556645a01ad761ed34aff5c067f0364307eb60aa9780f28fe4dc000e7
      - name: es/eltec
        credit: ELTeC-spa, COST Action Distant Reading (CA16204)
        teacher:
          model: best-nc/es
          sha256: 75d732fff975215e1f6063bc9d408129135d40c4396106d77c25d4b5bb30098e
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 7461
        words: 166461
        weight: 1
        licence: public domain
        sha256: c8c58601daa67d5be4fdf76e010591594699a299b4120b0dc6f9145f5fa1ae71
      - name: es/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/es
          sha256: 75d732fff975215e1f6063bc9d408129135d40c4396106d77c25d4b5bb30098e
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 7461
        words: 60118
        weight: 1
        licence: CC BY 2.0 FR
        sha256: f07574ff3dcecf85758ae3ac8d28b27b4eacf168dcac1d7e3a9a0d3f89a14399
    dev_scores:
      LAS: 85.51
      UAS: 88.96
      UPOS: 96.01
      words: 3008
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on es with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.54
          - 99.54
          contractions:
          - 99.05
          - 99.05
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.75
          - 99.9
          exceptions.json:
          - 99.95
          - 99.95
  fr:
    treebank: fr
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1359
      words: 32706
      licence: CC BY-NC-SA 4.0
      credit: UD_French-GSD of UD 2.0, by de Marneffe, Marie-Catherine; Guillaume, Bruno; McDonald, Ryan; Suhr,
        Alane; Nivre, Joakim; Grioni, Matias
      parts:
      - dev
      sha256: 8fb1c657cc4ad1c69df1f8fe59411b1d382f9bb8285af58a67d6bee3b017a2f1
      dictionary:
        name: ablaut
        licence: MIT
        credit: 'ablaut (MIT): copyright 2026 v4nn4'
      sources:
      - name: fr/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best-nc/fr
          sha256: f025bf21874c04cbae2924110c11d96121f35e504d2da8245a478b1bdaf11700
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1403
        words: 47829
        weight: 1
        licence: CC0 1.0
        sha256: 4ab8f52c8dcb92deb7a81595282c7de79fa573ae51a343b8105d3d43dccf4d4d
      - name: fr/african-storybook
        credit: African Storybook authors and translators (named in each story)
        teacher:
          model: best-nc/fr
          sha256: f025bf21874c04cbae2924110c11d96121f35e504d2da8245a478b1bdaf11700
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2302
        words: 29856
        weight: 1
        licence: CC BY
        sha256: 6658c01a54c464f0481a5d53e0cf826aeddf29e2a1096a53676c4196284df454
      - name: fr/eltec
        credit: ELTeC-fra, COST Action Distant Reading (CA16204)
        teacher:
          model: best-nc/fr
          sha256: f025bf21874c04cbae2924110c11d96121f35e504d2da8245a478b1bdaf11700
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3958
        words: 90975
        weight: 1
        licence: public domain
        sha256: 83d95969ea1f4dc637e48289cdd4242842658b75fea857311dc91ff3a3d3890a
      - name: fr/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/fr
          sha256: f025bf21874c04cbae2924110c11d96121f35e504d2da8245a478b1bdaf11700
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3958
        words: 41624
        weight: 1
        licence: CC0 1.0
        sha256: 043100bd992fb6c2d1b882fcb50d544cf9078807b6f8cb40f5b865f4fe4b51b3
      - name: fr/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/fr
          sha256: f025bf21874c04cbae2924110c11d96121f35e504d2da8245a478b1bdaf11700
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3958
        words: 34421
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 7fd33842f5c503395e179c0e036d057b3fcd1ed38c347b77f54c84ffc15f65a1
    dev_scores:
      LAS: 85.08
      UAS: 88.0
      UPOS: 97.08
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fr with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 97.87
          - 97.87
          contractions:
          - 94.85
          - 97.35
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.1
          - 99.1
          exceptions.json:
          - 99.59
          - 99.69
  fr_partut:
    treebank: fr_partut
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 477
      words: 15113
      licence: CC BY-NC-SA 4.0
      credit: UD_French-ParTUT of UD 2.0, by Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - train
      sha256: c6b32506867f53e30f22cc72ed61db9c49ea0d5772b769853b833d4ae5bd1a10
      dictionary:
        name: ablaut
        licence: MIT
        credit: 'ablaut (MIT): copyright 2026 v4nn4'
      sources:
      - name: fr/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best-nc/fr_partut
          sha256: f9edebe5b90411c5ff39de238b5220694573c096954c99d85d9ecc2c75d098cf
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 281
        words: 9188
        weight: 1
        licence: CC0 1.0
        sha256: 6de735b2fb91868eeb622da95ac81638c51fc0aa264a214c23c1a5ed72f9c256
      - name: fr/african-storybook
        credit: African Storybook authors and translators (named in each story)
        teacher:
          model: best-nc/fr_partut
          sha256: f9edebe5b90411c5ff39de238b5220694573c096954c99d85d9ecc2c75d098cf
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 461
        words: 6059
        weight: 1
        licence: CC BY
        sha256: ba8f9d0b2f045b42e4f15344a78873f5d8db809d1b4dbe43edfd8134804da6e4
      - name: fr/eltec
        credit: ELTeC-fra, COST Action Distant Reading (CA16204)
        teacher:
          model: best-nc/fr_partut
          sha256: f9edebe5b90411c5ff39de238b5220694573c096954c99d85d9ecc2c75d098cf
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 792
        words: 18467
        weight: 1
        licence: public domain
        sha256: b98d9eb7d91fdc478b3c3128e0ba3228b0551a57f6f2e40e497dcceb4de02230
      - name: fr/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-nc/fr_partut
          sha256: f9edebe5b90411c5ff39de238b5220694573c096954c99d85d9ecc2c75d098cf
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 792
        words: 8434
        weight: 1
        licence: CC0 1.0
        sha256: 18095c2dedc8bc1d2db443e3efbb9c9f595f33d151b68e835d21a4e4cda74179
      - name: fr/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-nc/fr_partut
          sha256: f9edebe5b90411c5ff39de238b5220694573c096954c99d85d9ecc2c75d098cf
          licence: CC BY-NC-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 792
        words: 7110
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 3c8c99705747a8513b57bd6b95d55e5d5a54f4afbf662a2e8315c2f4912844f4
    dev_scores:
      LAS: 89.74
      UAS: 92.67
      UPOS: 96.58
      words: 1843
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fr_partut with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 95.48
          - 95.48
          contractions:
          - 83.95
          - 94.29
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.59
          - 98.59
          exceptions.json:
          - 99.64
          - 99.64
  fr_partut.current:
    treebank: fr_partut
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 444
      words: 14173
      licence: CC BY-NC-SA 4.0
      credit: UD_French-ParTUT of UD 2.18, by Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - dev
      - train
      sha256: 9b77095a01250f940a5fffdda452383e251b1b708e6828602ae3d78d796e8f90
      dictionary:
        name: ablaut
        licence: MIT
        credit: 'ablaut (MIT): copyright 2026 v4nn4'
    dev_scores:
      LAS: 89.06
      UAS: 91.53
      UPOS: 97.78
      words: 1664
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fr_partut.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 99.45
          - 99.45
          contractions:
          - 85.39
          - 94.87
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.54
          - 99.63
  fro_profiterole.current:
    treebank: fro_profiterole
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1860
      words: 21157
      licence: CC BY-NC-SA 3.0
      credit: UD_Old_French-PROFITEROLE of UD 2.16, by Prévost, Sophie; Collomb, Aurélie; Gerdes, Kim; Tellier,
        Isabelle; Courtin, Marine; Lavrentiev, Alexei; Guillot-Barbance, Céline; Grobol, Loïc ; Regnault, Mathilde
      parts:
      - dev
      sha256: 25510619bab1abed22ce02cbbcfb34e7289b7f21af2576a81da3f5a0431ff487
    dev_scores:
      LAS: 79.41
      UAS: 84.62
      UPOS: 93.69
      words: 2360
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fro_profiterole.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.71
          - 99.71
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.92
          - 99.92
  frm_profiterole.current:
    treebank: frm_profiterole
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2875
      words: 56756
      licence: CC BY-NC-SA 4.0
      credit: UD_Middle_French-PROFITEROLE of UD 2.16/2.17, by Prévost, Sophie; Villemonte de la Clergerie, Eric;
        Regnault, Mathilde; Grobol, Loïc; Crabbé, Benoît; Dehouck, Mathieu; Lavrentiev, Alexei
      parts:
      - dev
      - train
      sha256: 912c93348800a8c48ebdd6b28110a83973a4169cabf804126ffcf85a4de8e35b
    dev_scores:
      LAS: 86.49
      UAS: 90.36
      UPOS: 96.82
      words: 3019
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on frm_profiterole.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.05
          - 95.98
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  oc_ttb.current:
    treebank: oc_ttb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 823
      words: 13968
      licence: CC BY-NC-SA 4.0
      credit: UD_Occitan-TTB of UD 2.18, by Miletić, Aleksandra; Bras, Myriam; Esher, Louise; Poujade, Clamença;
        Sibille, Jean; Vergez-Couret, Marianne
      parts:
      - dev
      - train
      sha256: 8a4eea66ed950cec5da531552884a8f4460b0eefeaa92b0ab9fa66b23a884d64
    dev_scores:
      LAS: 80.45
      UAS: 87.01
      UPOS: 93.89
      words: 1555
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on oc_ttb.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 96.34
          - 96.34
          contractions:
          - 98.51
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.03
          - 99.03
          exceptions.json:
          - 99.11
          - 99.11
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
  encoder.npz: 45980eeffa73f8e60707932a06659844d353a279e89bf31f7321a24c6f475ffa
  es.classes.npz: 780d5f6adb85fc358997fefa95ff56f163df472642068245d8a1e10a4f8cd879
  es.confidence.json: 25beadfb48a74ca3b38bbf620f9e5dabb7962ea6da377b9ade7a03b861bbe81d
  es.dictionary.json.xz: 4e58c74bc7faec64a3a8b85b485e4d723639e7c664d3d0eed05e174ac483d07c
  es.exceptions.json: ff99dc7e1487eed64354a8a2a7803e25ab889b606002ba778a18e5caf97af5f3
  es.labels.json.xz: febfc7e9303051e6e0f2859411369c12ddbb384ed90bb974d56485975b6be9da
  es.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  es.prefixes.json.xz: c6d468faf554b56d3f13e6b5f2101880ff4af2f31f987e1075c179c5ccf7db38
  es.tags.json.xz: 59b83679fe0f72c52b11479bfa83cd5f7889b41e3ea1d327aa5866e9d250091b
  es.treebank.npz: 80f0e9e844407f4ce049b9d3fa4aad1bf53a011ee784e9c95a9b455b5836bccb
  es.udpipe.model: ce4211c6f0895103b0e9b23c838fb00cb2415745d296fc243218213fd26ca103
  fr.classes.npz: 863fc4b86c7444467ede8ebe924048e29f66a08338489a8cb38c37b203441ee8
  fr.confidence.json: b9132c4ad9e9f77b0d35bdd58857c3af67d515795eaa13e61f08f8c55e7a95db
  fr.dictionary.json.xz: 3fcae2bf5c82e2a1fc2088d830dcb91650c5eadc58313ee2f23fb75ad6ad6f9f
  fr.exceptions.json: 3664b1692aefd04434a23daef099278965d775cb8a2d55eb9362b5371c8b0fa3
  fr.labels.json.xz: 2fd1ba40138e0f98c2d75ed1d883156598e1db88d038612542e05a7a70a1df55
  fr.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fr.prefixes.json.xz: b06771a326a5b027b8b35d5605159c86f2d66fbbe554b26a85ba40e78c538a78
  fr.refiner.json.xz: 2beb9a8e573ef2cfa46e8fc08243bbe21580f2ac67b9a859e5955e5a471dc0e9
  fr.tags.json.xz: 906f1ce08d389e950f8b5b1891246c78bcfb1d31828a099f838dc414119c46d2
  fr.treebank.npz: b9f96f2d7a09a79ac7fc12abfe78bb0dff4ada18d29c17ba119e43e1619937e6
  fr.udpipe.model: 49127445274fc5c5da89a4ea826b2a87af4fa8b26a97d53b72d97f7b169cffce
  fr_partut.classes.npz: 5772bff58da2a92203e93a874918c323f260a2652ad4d153c106237084a8d83b
  fr_partut.confidence.json: 80f593e17b2f383aea973b0420e104e292ea10fd9f141900af6ddfbcaee959bd
  fr_partut.current.classes.npz: 84cc7f364094174cd56240c189ca52d3652eb30dcf7f4c145b9bd2caf7fabf1a
  fr_partut.current.confidence.json: 1c9cc58fbf5fca38031fc7302ace7644352405d19d56b558da1f419c3bf1863a
  fr_partut.current.dictionary.json.xz: 043206ea995d6b8459a7bf665b09c9173ebdfc88ee1c1dbb1c5552604653a59e
  fr_partut.current.exceptions.json: 1cb9beecb3b0bc0d34b1420c4942ca77b6011083b9855876282e6c03494588f8
  fr_partut.current.labels.json.xz: 0648c44e4add75dd46b44cf36dd87438a8446a3370cc933c6c66e5494675a258
  fr_partut.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fr_partut.current.refiner.json.xz: bb526b76a2061c5cd8212a484c59e8941a7a201755eb9b42cfca3e71e14c4fd6
  fr_partut.current.tags.json.xz: 9613a2d440963ec8f2ce4108ab5bdc885cda785e15b046b9f939dd352c685693
  fr_partut.current.treebank.npz: 5b0badc16414fb82b7972221190d30a65111e53526f7cdb4e1fb80c4494bc3f2
  fr_partut.current.udpipe.model: 2fdbea95548ac46667fcce99a779061d2a71977cc6cdaa6c62535fe44a657d23
  fr_partut.dictionary.json.xz: 3dbfc2117e8ab8ece8b040c8a73b9c792afae2b6d78278e358933111c3459b2c
  fr_partut.exceptions.json: 404b95fd1c7e42688dd99aed14e4e1c61e3ed924f4076f1f3a6ea63600b3a353
  fr_partut.labels.json.xz: dd23d9d0f3c015757120864469ccf836104f34027e8641028d508b0865a89182
  fr_partut.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fr_partut.prefixes.json.xz: 42f8fa5c14b8657ed1fcfe5eb0b39fdda55804dcad3bd4b6fee8f75ef08ba90c
  fr_partut.refiner.json.xz: e35d3526b6738d331d3c4df02f53b5efe2cceb88c109419ff6e620eb84ddb723
  fr_partut.tags.json.xz: 66f6dda888367cefc501c4b3d6f286b8ad298a2e9b85a3668a80385729e26f6b
  fr_partut.treebank.npz: e4561557d4d6f5343de6195ed8e83bb4fcbfd7b67a76ea0387f319c116006d6a
  fr_partut.udpipe.model: af8cd9adaae485469b9137d24c752e3e631f242208d1565f5ec37d7ddfb3d01a
  frm_profiterole.current.classes.npz: 995ebd72d822da11192022ef2b21126a4ff40980468c674b26f043ac6fad5778
  frm_profiterole.current.confidence.json: 028fc5e9437a94c8e5e3bc2d4fccf0cbd9d010d18dcac53179e6ffc797fffba8
  frm_profiterole.current.exceptions.json: 8b9f3b8d243853dc75db64b4426b45483017a2b9c8c7fb6faf02fae29b61cd74
  frm_profiterole.current.labels.json.xz: ce87a378ddc45136d6a3c7f3c84bc5a3a9a0da6ca4948b56275fa098e3ad10c1
  frm_profiterole.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  frm_profiterole.current.refiner.json.xz: 4c814e2bab6b154e16728f827a23ec66b4998283dcc1eb050aec772a917232cd
  frm_profiterole.current.tags.json.xz: d0283708f91b67afb9d4ceaa7eb5120aae7e3d6aa3bc2604b24ec37ad7f102a5
  frm_profiterole.current.treebank.npz: d539044affd72fcaa25dfd188bacb11e32c7d374537c466e246f239e4b3a4311
  frm_profiterole.current.udpipe.model: b0621c7517fb3fc1f18b0a43b7c69cbf3215d71d157cc01f6abb80401c4dfaae
  fro_profiterole.current.classes.npz: b71cae6d93f5234e0617da1b796eac6db100ddc803daffffa078c19973d6d4b4
  fro_profiterole.current.confidence.json: b7592232f0c232e61d2b10806640196911a87cb2ab7a67f053558f9870ba3ffb
  fro_profiterole.current.exceptions.json: 55863dc8631166a827fd902dfb428437d3caba760d8e0519fc6934e86243c358
  fro_profiterole.current.labels.json.xz: 7e745483b4f54d44b1670b4649d74f55be9de7dfcc48260fc517273f96c22c01
  fro_profiterole.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fro_profiterole.current.tags.json.xz: e3b99dae216e3292ed4098c140bafaddd7a0055645be91d0e429330eb699db11
  fro_profiterole.current.treebank.npz: 7d793b833b635d3e11d37c5de50f6e6e2e8a6e6800b225e37e819dc38b147450
  fro_profiterole.current.udpipe.model: 79d2252ea9c8a95c6aeb0859f1dd6df2fa4ec399aeac7db5f41606850ffb230b
  lexicon.json.xz: 5101cef3704ba8ef9b5dbe6bf37d80b82c6ab572598cbe3ab495c148db7747e6
  oc_ttb.current.classes.npz: 4266bd557f2cdf7657b615fa7fa0a7e46628c0122c437f4b837f4c3a022dbef4
  oc_ttb.current.confidence.json: 932e45349bb9f819a90b4e2d2ec69b073e4c0f0bc6534e4b9e7d5819b5447d4d
  oc_ttb.current.exceptions.json: b20e03e9900a126a220601b0f1141c7c5e0082c1427fcdc6a06814100c60b6e9
  oc_ttb.current.labels.json.xz: bb40f97d3d18504bcfa69ff37ceaca899ab98ac9d6cfc17318260ee709e3772f
  oc_ttb.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  oc_ttb.current.prefixes.json.xz: da2086594ebaabfae058ad01cab62bc9acb93db0f4856811d98a016f1dadf375
  oc_ttb.current.refiner.json.xz: 0499b0cc5cde12aec5c4ce68824ca314241894b9311e264a3730833b445866bb
  oc_ttb.current.tags.json.xz: 8ff3dd0be97cb1a35f26f3125416ec0acd4ae565b8ff799110d0bd8eb5032ce6
  oc_ttb.current.treebank.npz: 2406b2e1c070e733f81ea5ce291829ab472791776702606e3a25510b3155f882
  oc_ttb.current.udpipe.model: 6194900fae8536338e0a7a50a59ea99774181a169634614336ad9d0f1a8cb7b1
  perceptrons.npz: 49ddc9f7dcc37ca37972d35cb2c17134b9698f98cc74646f35610b98cc6edb51
  refiner.npz: b370daa36734a9cd4779bfc37f83c26424c580a6b1fec379cdbbd1450afb8d8c
  seen.bin: e37fefbbc3eafdf9957e46585b534aaafa846021930e5a94cea30e4b9b2cf56e
  tagger.npz: b0496d19cdb6c66c8c72985a80eaccae4162ffe67cf2f9d11cb83b94469d34fe
