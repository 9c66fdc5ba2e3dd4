format: 4
parser: covington
treebank: kk
tagger: own
training_data:
  sentences: 9282
  words: 117654
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 74448896
  raw: 80740352
provenance:
  built_by: scripts/build-models --device torch-cpu central-asian
treebanks:
  kk:
    treebank: kk
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 31
      words: 529
      licence: CC BY-SA 4.0
      credit: UD_Kazakh-KTB of UD 2.0, by Makazhanov, Aibek; Washington, Jonathan North; Tyers, Francis
      parts:
      - train
      sha256: 7e2315e45c892fbad8bfa09c5c44d80ca72b9501872cd4f86aa38ddb0d0a63d8
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; KazQAD, Yeshpanov et al. 2024; Wikipedia contributors; NTREX-128,
          Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020'
      sources:
      - name: kk/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/kk
          sha256: 8976e3480e7602fd7ade6de5b6f83ce4f87a239e74e562e4abef58040aba6abd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1184
        words: 20013
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 96a639af5fccd2ee568d6fc28df2719cc8ad741731a82d3ee3291eee25475634
      - name: kk/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/kk
          sha256: 8976e3480e7602fd7ade6de5b6f83ce4f87a239e74e562e4abef58040aba6abd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1401
        words: 13558
        weight: 1
        licence: CC BY 2.0 FR
        sha256: ac98fde27ecbf68a96040ab64fde9ab525904bbc8e9042f0b5afeeb029e79dcc
      - name: kk/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/kk
          sha256: 8976e3480e7602fd7ade6de5b6f83ce4f87a239e74e562e4abef58040aba6abd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1401
        words: 27644
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 51116e65b8733542682e3c87dd316e2262ee417df8bb8b21961b239a6bdc5567
      - name: kk/kazqad
        credit: KazQAD, Yeshpanov et al. 2024; Wikipedia contributors
        teacher:
          model: best/kk
          sha256: 8976e3480e7602fd7ade6de5b6f83ce4f87a239e74e562e4abef58040aba6abd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1401
        words: 24186
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 7a3b31e4de3dcdca28ef9a3cc50abda469b9f219b30e2953bb35b734e9a5792d
      - name: kk/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/kk
          sha256: 8976e3480e7602fd7ade6de5b6f83ce4f87a239e74e562e4abef58040aba6abd
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1401
        words: 11229
        weight: 1
        licence: CC0 1.0
        sha256: 6221d8f8c50e8216a0fe8630369d4ee5bf995ab4914b8c0e0f96f6c84a9ed968
    dev_scores: {}
    footprint:
      psegmor: 74448896
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ky_ktmu.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
  kk_ktb.current:
    treebank: kk_ktb
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 31
      words: 529
      licence: CC BY-SA 4.0
      credit: UD_Kazakh-KTB of UD 2.16, by Makazhanov, Aibek; Washington, Jonathan North; Tyers, Francis
      parts:
      - train
      sha256: b37dff28be3516b45639d9b41c1c1b174a5731fe9bed9a73599f517311007fb3
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; KazQAD, Yeshpanov et al. 2024; Wikipedia contributors; NTREX-128,
          Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020'
    dev_scores: {}
    footprint:
      psegmor: 74448896
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ky_ktmu.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
  ky_ktmu.current:
    treebank: ky_ktmu
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 1033
      words: 9810
      licence: CC BY-SA 4.0
      credit: UD_Kyrgyz-KTMU of UD 2.16, by Benli, İbrahim
      parts:
      - train
      sha256: 2b1ffc13516108a51530d4c8dd3f7f198af1492b3a57042064657851e2cb7e9f
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)'
      sources:
      - name: ky/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ky_ktmu.current
          sha256: 542bf57992bc9e0f33fe4647fbd9ecf575b83c86bb44f4ca9937284f36e72351
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1039
        words: 17892
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 925d601be693ce9e8b0b8384ab32610755132b9e28f95a841118b5dc1315a2ea
      - name: ky/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ky_ktmu.current
          sha256: 542bf57992bc9e0f33fe4647fbd9ecf575b83c86bb44f4ca9937284f36e72351
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1039
        words: 20298
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 2a72683b7ebcf71f604f55d0c330a56ffe40de4d71a1b1a70fb1ebd16daf9ebc
      - name: ky/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ky_ktmu.current
          sha256: 542bf57992bc9e0f33fe4647fbd9ecf575b83c86bb44f4ca9937284f36e72351
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1039
        words: 8545
        weight: 1
        licence: CC0 1.0
        sha256: 0374108ea9371b4f8875995b8b93f5184c497bcaafd4aa18ba9699dda966e4fd
    dev_scores:
      LAS: 70.38
      UAS: 82.51
      UPOS: 90.46
      words: 1195
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ky_ktmu.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.83
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.62
          - 99.62
  ug:
    treebank: ug
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 2389
      words: 28566
      licence: CC BY-SA 4.0
      credit: UD_Uyghur-UDT of UD 2.0, by Eli, Marhaba; Zeman, Daniel; UD_Uyghur-UDT of UD 2.18, by Eli, Marhaba;
        Zeman, Daniel; Tyers, Francis
      parts:
      - dev
      - train
      sha256: 2976acbf522111b7e89038efba02eeb667692c9b9ba04908da01539f2de3049e
    dev_scores:
      LAS: 72.66
      UAS: 83.88
      UPOS: 91.59
      words: 2996
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ug with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 92.13
          - 94.31
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.85
          - 99.85
  ug_udt.current:
    treebank: ug_udt
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 2289
      words: 26904
      licence: CC BY-SA 4.0
      credit: UD_Uyghur-UDT of UD 2.18, by Eli, Marhaba; Zeman, Daniel; Tyers, Francis
      parts:
      - dev
      - train
      sha256: 48a337fdc4a9c0ebe60fd9958010456616b24cc56cf7d511fb6ff96330551d9d
    dev_scores:
      LAS: 72.63
      UAS: 83.71
      UPOS: 91.59
      words: 2996
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ug_udt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 93.56
          - 94.7
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.95
          - 99.95
  uz_uzudt.current:
    treebank: uz_uzudt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 430
      words: 4869
      licence: CC BY-SA 4.0
      credit: UD_Uzbek-UzUDT of UD 2.17, by Matlatipov, Sanatbek; Kuriyozov, Elmurod
      parts:
      - train
      sha256: bc3e95ce4bf40998cd42acd751893bec9c666c6119728fdf46889e7f6bfa25c5
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors
          (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020'
      sources:
      - name: uz/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/uz_uzudt.current
          sha256: 6890d7fad1a3da421392c4dee3efa305a7857ac746ba44b52ac1b49acb3ca677
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 313
        words: 1549
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 51b30e4534542b0eb0a982c8fac999360652225f565d1d2d30f584dae9561c09
      - name: uz/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/uz_uzudt.current
          sha256: 6890d7fad1a3da421392c4dee3efa305a7857ac746ba44b52ac1b49acb3ca677
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1128
        words: 20621
        weight: 1
        licence: CC BY-SA 4.0
        sha256: a045c2cc8399c84c9f18147b2569e250409463d51bccd9d282dc6fa328993bec
      - name: uz/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/uz_uzudt.current
          sha256: 6890d7fad1a3da421392c4dee3efa305a7857ac746ba44b52ac1b49acb3ca677
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1201
        words: 25572
        weight: 1
        licence: CC BY-SA 4.0
        sha256: a7d253c4f7110708e795b5b63a0cc6a0ba2adb8084a859e1f24224d3b88de181
      - name: uz/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/uz_uzudt.current
          sha256: 6890d7fad1a3da421392c4dee3efa305a7857ac746ba44b52ac1b49acb3ca677
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1201
        words: 10448
        weight: 1
        licence: CC0 1.0
        sha256: b614c60b77be09cf00f825671b03c82c639fc9550362e54edfc1860df8131b0f
    dev_scores:
      LAS: 62.25
      UAS: 74.78
      UPOS: 87.3
      words: 559
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on uz_uzudt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 92.0
          - 95.15
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  az.current:
    treebank: az
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: CC BY-SA 4.0
      credit: no treebank of this language was used
      sources:
      - name: az/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/az
          sha256: 2a3d59ae36a3a3d9f3e014e5cc23aa522cf9fbe6d555e3b5c53022a9b56abf05
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1020
        words: 19553
        weight: 1
        licence: CC BY-SA 4.0
        sha256: dddf15e6666b2ead232c48b50020b610ad497379aeef0da69f15b1f984ee8e2d
      - name: az/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/az
          sha256: 2a3d59ae36a3a3d9f3e014e5cc23aa522cf9fbe6d555e3b5c53022a9b56abf05
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1020
        words: 21264
        weight: 1
        licence: CC BY-SA 4.0
        sha256: e27d1214d727889cf8900e86ed3b5ac06abbb3758bfe409d5d959562031ee28f
      - name: az/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/az
          sha256: 2a3d59ae36a3a3d9f3e014e5cc23aa522cf9fbe6d555e3b5c53022a9b56abf05
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1020
        words: 5477
        weight: 1
        licence: CC BY 2.0 FR
        sha256: f479e6e0d8fc4d504c1d137711bc4b7ae65429d3531c7697a736881910e9392f
    dev_scores: {}
    footprint:
      psegmor: 74448896
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on az.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.02
          - 98.77
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  bxr:
    treebank: bxr
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 19
      words: 153
      licence: CC BY-SA 4.0
      credit: UD_Buryat-BDT of UD 2.0, by Badmaeva, Elena; Tyers, Francis
      parts:
      - sample
      sha256: f430e8beb8f0c1172b4d89d4c3abec0ab4f441820f7f0bc3fb0d4b3d55eac10f
    dev_scores: {}
    footprint:
      psegmor: 74448896
      raw: 80740352
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ky_ktmu.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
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
  max_words: 3000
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
  az.current.classes.npz: 9b0fb7a7d262dd46981897f4d8c796bb580c1ce7b1662b2cee86897ac1f0a50f
  az.current.exceptions.json: 75700d0a79a69b089dd52ac0536d7bc1d57e63d9a5eb9cd9317f15194332f13c
  az.current.labels.json.xz: be01859921643ceab77077ed3bbd99d213d48a579b1751d58f8a37507e99f056
  az.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  az.current.refiner.json.xz: feb68623461a0e1ddf51e973ed80cee371fedee2aa064c120aeb06dd2cafff66
  az.current.tags.json.xz: ec8008e67a9d7b7a8a684f1014319bdbb3b8e349e766de76cda980e06c90f04b
  az.current.treebank.npz: 038d102c0fbee730d9e31316c3fb177a81895d528bc830f06c645d395bbbf3eb
  az.current.udpipe.model: 1cf7dac78c0170616edc6a764f411ab6f07de467bea594a2ab2cf1e6bc3c88c6
  bxr.classes.npz: e1bdd195faabddedf95c730e9fa7d59e835f0345c9c156b4d71997655b5018fb
  bxr.exceptions.json: 5c250277cd5b1a681b4a4524b73dfd96633805f268d9617267373c5eed3430ea
  bxr.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  bxr.refiner.json.xz: 589bc7545a83b9cb95923aa44f824db4f3b887ed469a31dbd163e0a6d124e342
  bxr.tags.json.xz: d4f33d208c56f086cf9172d48d7b0dd5e32809d0707f2eeab1f1d088b7b2898d
  bxr.treebank.npz: 0fd8f6b725dc5ba5819231f3b906be05c8763b33fb90a423168af3e9f9bd55b1
  bxr.udpipe.model: e4ef47df9526ef237c789e9d366350b0085cadec7ce76d202a95d67b10745e0c
  encoder.npz: c93fec5cf4b35e1e2198bf320dcf680b4fbaeace6c8ab60f056aff471e8aa2b3
  kk.classes.npz: 6ed6ffe969336a1d99f5f27c02014f6e150612f7d09346f877d01cc6e233891e
  kk.dictionary.json.xz: 66d0ef82a98a8f18153d2282451672607fc668668ca8076b9e2922ace4684afd
  kk.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  kk.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  kk.refiner.json.xz: eb499550deb66f3f3f0ce64c15ca1502e272c80f7e0896f5c9e79ccb779c583a
  kk.tags.json.xz: 16454e754ecbc927cd74e79f34abc89cc73f32d54fd80d9b9925a292ea51a6ee
  kk.treebank.npz: b87361a824f1997e640920149012cfc9d07101f971ed27bbda119e77e46d36fe
  kk.udpipe.model: e4ef47df9526ef237c789e9d366350b0085cadec7ce76d202a95d67b10745e0c
  kk_ktb.current.classes.npz: 12f935ac4ee6ba416e474d7fd04cf36d23a63474d34c3e36575c96b60e592f76
  kk_ktb.current.dictionary.json.xz: cc75f56119b4e4c207d950fad35fcec023d7f456474b26369b502c3e24bc5513
  kk_ktb.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  kk_ktb.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  kk_ktb.current.refiner.json.xz: ca2ccd585aa5cc694034f8f7c0a3f2b3e4a20157079f219e5d0d748c5da4bc8b
  kk_ktb.current.tags.json.xz: c6c51bcb032a4c3268486703422e3171f70e60b8c76c2b00761fd29b9c657b8e
  kk_ktb.current.treebank.npz: 8cc0242b5a075bb9e29f32e557fbace1f246f6be7aa770d878ad4ea3e5a7481f
  kk_ktb.current.udpipe.model: e4ef47df9526ef237c789e9d366350b0085cadec7ce76d202a95d67b10745e0c
  ky_ktmu.current.classes.npz: 6fe1f4e8a892fd8fceedc7003607cb65a4775e8dbf3d4059967a5044fbfa6e5d
  ky_ktmu.current.confidence.json: d165c702b9caf83b3dffb10457b9474e7097216759d6be511d2930fff1585ad6
  ky_ktmu.current.dictionary.json.xz: de0e7c03d5d20ee6ce214ac45fae94d2622b4f7e306b0876dacca1732c5a7079
  ky_ktmu.current.exceptions.json: 7f1ab59c0365cb12fbd3e7644a84f58d5a337fe2bf97efc7c41f0c4b08366bdc
  ky_ktmu.current.labels.json.xz: 94e18b311b583c300d9aebc6f3773dd48e34455b69f8e2d1ff000f2642db10f3
  ky_ktmu.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ky_ktmu.current.refiner.json.xz: 15fb777d2dc636f80b1515275194aa41233aee885dbc6d9dc1190440d6717420
  ky_ktmu.current.tags.json.xz: 1e8afd592fafcc7c76396c35cf94e9e66fcf96ef660f5c8b679a0bdc9fc9c645
  ky_ktmu.current.treebank.npz: 88b26ef86c3e7953b0a28e0ce57405a74a487fc4cd722740c7147e0b608c31e3
  ky_ktmu.current.udpipe.model: e4ef47df9526ef237c789e9d366350b0085cadec7ce76d202a95d67b10745e0c
  lexicon.json.xz: 667d7b9ad20c4a6ad9cf6c5b930908e52eb03d50ea6535e260ae881e36ea9b08
  perceptrons.npz: 53901b085b1d1485f9bd3dea9171dafe6b878a0ffb1e722b1392802a43ea7f66
  refiner.npz: f78ec5c6d0d70633fb29f856cd4ee292f4a556c5084eadbd836833eb59402db4
  seen.bin: 244c3232a8c4cf5dedf1e75fcab1d7b4326dc7c0e90c2d9eb690de578b13d4f6
  tagger.npz: 76a17643978a7056140650115b2a8316b185ae794f81830f515974f25d92d768
  ug.classes.npz: 480e633348bf888921db51e7a8a27ff27a6d94f15d64c9e359529c87ed1f3b0f
  ug.confidence.json: 2d2b8af73ebc1214b790034ac64aeb9f04c5782f42581a5f2086ef29ba31575c
  ug.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  ug.labels.json.xz: 2228b981496adfd3e88a3ff4415aae670d9cc6d5f7ba17938acbf077ca7857f5
  ug.marks.json: 2abdf818731c43a988ee8d09bdcfb689fde1a4ae50cca67f49ab3c7a3d98aca7
  ug.refiner.json.xz: b952b59b287422fb77e3e669b5d588f6cc21293eedab6068af4a891a090a8ce8
  ug.tags.json.xz: cb1732a2bfb613c19faa75b56a299c26de93e2406f1c40a4397acad3d58df33f
  ug.treebank.npz: 11c9bd151451897683e59a2ac238412b3f4a3f5396374a8668dcd17bcf446946
  ug.udpipe.model: 1029d5ebbd8e9db697bd5b8274e11f5270da712649a6806a1a4887e7fe7d7f0d
  ug_udt.current.classes.npz: 480e633348bf888921db51e7a8a27ff27a6d94f15d64c9e359529c87ed1f3b0f
  ug_udt.current.confidence.json: f80b00634aa0391a339f56d211da1f762c56594cfd5c64fba6c8c0b479048a21
  ug_udt.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  ug_udt.current.labels.json.xz: 3bb3df92e02d767a801377325b59378edfdcadc49924fa3eee730c661b2e4b5d
  ug_udt.current.marks.json: 2abdf818731c43a988ee8d09bdcfb689fde1a4ae50cca67f49ab3c7a3d98aca7
  ug_udt.current.refiner.json.xz: 50c43fc6fe16c512183a02e548b7c44b4f20d72fac1c655c49c684f542a36d62
  ug_udt.current.tags.json.xz: d566b530c14069fc99cfb243013b2b0643571ab6d95f68f41a0558a56991a128
  ug_udt.current.treebank.npz: 90b44137069adb57146f56fb49ae0a1de1cf4b9c36fe7832579c684ffa66dbf0
  ug_udt.current.udpipe.model: 985a3a06c43b9f209d80011a7f2e28b667bde2d1e132a48f74b75a10056f480b
  uz_uzudt.current.classes.npz: 6f129d56fa2818d9885c02f4f2d8eac69884f4a6f5b43e1433fe7fd2fcf2017a
  uz_uzudt.current.confidence.json: 8688ca12416c76310d8ac34ce5e616ce8287fa032b7631a538d2d15f752d2d28
  uz_uzudt.current.dictionary.json.xz: a3184172df8c39dcddaa6a478460e12ec9498f4195d665be62c1c1dbe026935b
  uz_uzudt.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  uz_uzudt.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  uz_uzudt.current.refiner.json.xz: 566b1db6304ee9975739c08d971b6f50b700e3c5a2fffdeb53c92875638527b3
  uz_uzudt.current.spacing.json: 302f92098db8e3ccd4d5e474d6f35a73c7eb4d8c1173cd7dd90c38080ddb0d66
  uz_uzudt.current.tags.json.xz: 2d24c9dc64b39fc0b42980fa022b919a04d79dd7f0899cf3df3a06159bdc115f
  uz_uzudt.current.treebank.npz: 981128e05f2410f573e6ef7252cb65ae375ccb103e1ae88b760ea977956c9e8a
  uz_uzudt.current.udpipe.model: 0ab2aa05ffbf76876ec43c3744437af400e1fce855d52deaa4980d5916daa1d3
