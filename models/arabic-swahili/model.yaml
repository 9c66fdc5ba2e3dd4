format: 4
parser: covington
treebank: ar.current
tagger: own
training_data:
  sentences: 16387
  words: 295957
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 75497472
  raw: 92274688
provenance:
  built_by: scripts/build-models --device torch-cpu arabic-swahili
treebanks:
  ar.current:
    treebank: ar
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 0
      words: 0
      licence: CC BY-SA 4.0
      credit: no treebank of this language was used
      sources:
      - name: ar/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/ar
          sha256: 6b517077fe55f757d800e28e8397bc45fb492f74db2e1d34181561981128d437
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 195
        words: 2339
        weight: 1
        licence: CC BY-SA 4.0
        sha256: f7988e64b443c5e63bd62e3eb484a63a6e88a6964dc0194c17ae94b3b20a9ea7
      - name: ar/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/ar
          sha256: 6b517077fe55f757d800e28e8397bc45fb492f74db2e1d34181561981128d437
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 564
        words: 7250
        weight: 1
        licence: CC BY
        sha256: 2e54939c3df0c71f1cb72a4f112c04d603ca15b521510a926f48ba2759b5cb83
      - name: ar/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ar
          sha256: 6b517077fe55f757d800e28e8397bc45fb492f74db2e1d34181561981128d437
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1121
        words: 22195
        weight: 1
        licence: CC BY-SA 4.0
        sha256: e7081718f79616a656a1c3d38fb4f5445eacdfb47e6d6abb8db87d57ae9ca517
      - name: ar/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/ar
          sha256: 6b517077fe55f757d800e28e8397bc45fb492f74db2e1d34181561981128d437
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1653
        words: 43267
        weight: 1
        licence: CC0 1.0
        sha256: 3971ca47cc171c76c9c273ee5ab4aec7332f40abe1d05f922538d6926aaee533
      - name: ar/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ar
          sha256: 6b517077fe55f757d800e28e8397bc45fb492f74db2e1d34181561981128d437
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1653
        words: 36543
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 7e87a563062fb35156ea33e172acbd89ab9cacde43a1646317b6f44c79548992
      - name: ar/tydiqa-wikipedia
        credit: passages of TyDi QA, Clark et al. 2020; Wikipedia contributors
        teacher:
          model: best/ar
          sha256: 6b517077fe55f757d800e28e8397bc45fb492f74db2e1d34181561981128d437
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1653
        words: 42893
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 3b06b0b3b8006e6796f2b778a306dedae445d0c1eec16e673593c2d0d88c2d48
      - name: ar/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/ar
          sha256: 6b517077fe55f757d800e28e8397bc45fb492f74db2e1d34181561981128d437
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1653
        words: 29389
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 7296c043fef4057f1a78dec31c9605520cdf4795ee1d54fbb1ffef72fa6e518b
      - name: ar/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/ar
          sha256: 6b517077fe55f757d800e28e8397bc45fb492f74db2e1d34181561981128d437
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1653
        words: 11479
        weight: 1
        licence: CC BY 2.0 FR
        sha256: a2fe68c45c695cebbb77e4adeec3324e0e6e07950cf94e400df54e14ca796c74
      - name: ar/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ar
          sha256: 6b517077fe55f757d800e28e8397bc45fb492f74db2e1d34181561981128d437
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1653
        words: 10099
        weight: 1
        licence: CC0 1.0
        sha256: 83716f86fe058149df614e48837ae10e39756c3ae720d01a1419c97f1e2d1886
    dev_scores: {}
    footprint:
      psegmor: 75497472
      raw: 92274688
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ar.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.16
          - 97.6
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.96
          - 99.96
  sw.current:
    treebank: sw
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: CC BY-SA 4.0
      credit: no treebank of this language was used
      sources:
      - name: sw/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/sw
          sha256: 80843c9d4d4bbb6e56e7eb091c7ecd3af3cebd264ca9d7d7efaba07686f8de9d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 274
        words: 1465
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 6b75f5b29cd505018f1aeada729e17c76624069095d493d1c098f4e59f39cd36
      - name: sw/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/sw
          sha256: 80843c9d4d4bbb6e56e7eb091c7ecd3af3cebd264ca9d7d7efaba07686f8de9d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 863
        words: 18042
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 34f68413a66ec697285147317c32e768aae10c677e4eadb878b21a28af4fb075
      - name: sw/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/sw
          sha256: 80843c9d4d4bbb6e56e7eb091c7ecd3af3cebd264ca9d7d7efaba07686f8de9d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 863
        words: 23883
        weight: 1
        licence: CC0 1.0
        sha256: 67765c758b5a650df2a759cb37621c12440a46d6076987d1082ae4298d3d9f8e
      - name: sw/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/sw
          sha256: 80843c9d4d4bbb6e56e7eb091c7ecd3af3cebd264ca9d7d7efaba07686f8de9d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 863
        words: 20242
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 4078b7da348e2830749619388f6a77748f8ea4a989c32f9e85350fbd2ce27b8d
      - name: sw/african-storybook
        credit: African Storybook authors and translators (named in each story)
        teacher:
          model: best/sw
          sha256: 80843c9d4d4bbb6e56e7eb091c7ecd3af3cebd264ca9d7d7efaba07686f8de9d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 863
        words: 8669
        weight: 1
        licence: CC BY
        sha256: c28ea3bb07d75c07b598890a7c0ad6cd6cfc50f441a811f606d64803d9955425
      - name: sw/tydiqa-wikipedia
        credit: passages of TyDi QA, Clark et al. 2020; Wikipedia contributors
        teacher:
          model: best/sw
          sha256: 80843c9d4d4bbb6e56e7eb091c7ecd3af3cebd264ca9d7d7efaba07686f8de9d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 863
        words: 18202
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 7f51457be61ffed319d1ec11b73caeb831435a94b603f9e0a83f92f09328fffd
    dev_scores: {}
    footprint:
      psegmor: 75497472
      raw: 92274688
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sw.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.51
          - 98.03
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.77
          - 99.77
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
  max_vocabulary: 16000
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
  ar.current.classes.npz: d5068cd81a62ccdf30050c424b89e0cb8d8b177ea238f166c9afe441364665b0
  ar.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  ar.current.labels.json.xz: 9466a6cd1388c148c4eadc1c120e6497b890e237f24091eaf92c9c2344c0d27d
  ar.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ar.current.refiner.json.xz: a9fb5e52f7bf3523be86f7a47d302e022c6368560ba2dc7fa2628cacbe16f512
  ar.current.tags.json.xz: 8e253d75bb5e3a134aee8abaf21821a9670a3309bc98eadae42e04cbb5d45fd5
  ar.current.treebank.npz: 7032a908d4226c119783b49d850c9024849d1c93478b750793477a52d7773d28
  ar.current.udpipe.model: 29bf9127d228284dca3f1516a177ab014e944ae94d839cabebfec611adf35578
  encoder.npz: 72f83de52ab9b56baf47d69a654058069af13f96b31c394d5b6ccc4784be8c0a
  lexicon.json.xz: fee843e2a942ef2bf31f7e6d67b59008b306f73c268e413013bbd08f70305aaa
  perceptrons.npz: 8f5f83441dba232d6fd92518ecbdca160a9f38bfd558811073906f59f646aa70
  refiner.npz: c13650911adebfff6d5a9c365bd746ebbf786b25732b842d3c481ad0857b2977
  seen.bin: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
  sw.current.classes.npz: 7e474dfeece88721c56a3edf2d6fdfff4d3fdeb67a3a89d602a9916a479216eb
  sw.current.exceptions.json: 21f4507901e789778a8b5b13796b763b7fef73c7e610e21c66604efa39765374
  sw.current.labels.json.xz: bccaec944d7347b24eab394b24b62451c167fda5c35b1d4a09c77874c844bafc
  sw.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sw.current.refiner.json.xz: 625a8142159b180bae481fb0ad3a0c8a9d31ba332a652cbfc5abd1cb0de69c21
  sw.current.tags.json.xz: 34a721dd3120573a84d170b291067958a5fc1f3321d8ef70c10c843f3da54388
  sw.current.treebank.npz: 0d9990ab39cb66ea10a0d663b008a43985a76dd6589bdddd855e533ec00186e1
  sw.current.udpipe.model: 03667e4d66a02c75632b07b871c00d2b671f4ce96177333d092d93282341d31f
  tagger.npz: 30cd154d069e98e059e5325336a706e4f5ed43958fc0747ce7fcd077f1ea0fdb
