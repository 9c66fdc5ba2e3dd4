format: 4
parser: covington
treebank: pt
tagger: own
training_data:
  sentences: 27782
  words: 706874
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 78643200
  raw: 88080384
provenance:
  built_by: scripts/build-models --device torch-cpu pt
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
      sha256: e76823be65ec3c9059d4e504391be01d61cd3c130dd5c40c3134834285b7c71c
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; African Storybook authors and translators (named
          in each story); Mozilla Common Voice contributors; EXAMS, Hardalov et al. 2020; EXAMS, Hardalov et al.
          2020; Wikipedia contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors;
          NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020; TICO-19, Anastasopoulos et al. 2020'
      sources:
      - name: pt/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/pt
          sha256: 0ab788c6520441b36fd0d8131d340f13412a3b5f4979b6bfe8130efee0c0f54d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 56
        words: 1435
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 147a9e8f66e0cd8cbc947beea3f53753d83d448f9f93ce90260065db05e2479e
      - name: pt/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/pt
          sha256: 0ab788c6520441b36fd0d8131d340f13412a3b5f4979b6bfe8130efee0c0f54d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 243
        words: 6150
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 6bfa9017a67cf210881b99b972093da1a9b8c396c01921eb983bd831abc82f26
      - name: pt/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/pt
          sha256: 0ab788c6520441b36fd0d8131d340f13412a3b5f4979b6bfe8130efee0c0f54d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 344
        words: 10784
        weight: 1
        licence: CC0 1.0
        sha256: b0b8619ada05ce5138b58f357348ccfccc4fff3385da12b7dc5482bd099e458a
      - name: pt/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/pt
          sha256: 0ab788c6520441b36fd0d8131d340f13412a3b5f4979b6bfe8130efee0c0f54d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 344
        words: 9546
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 8fde9a41611a36b350754a240c49e40dd41439000ac2be3350fcdcd1dc7ae68c
      - name: pt/african-storybook
        credit: African Storybook authors and translators (named in each story)
        teacher:
          model: best/pt
          sha256: 0ab788c6520441b36fd0d8131d340f13412a3b5f4979b6bfe8130efee0c0f54d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 344
        words: 4434
        weight: 1
        licence: CC BY
        sha256: 93ff983c47fdd3a0f6991dfa6068fbc5a8e65a0925c2d0172f3ca3ca89885ffe
      - name: pt/exams-wikipedia
        credit: EXAMS, Hardalov et al. 2020; Wikipedia contributors
        teacher:
          model: best/pt
          sha256: 0ab788c6520441b36fd0d8131d340f13412a3b5f4979b6bfe8130efee0c0f54d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 344
        words: 9883
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 596781834df74002b4d2fa5ad3f40fa1ea2f7f2eeb772c7f1fe69a3d0658e553
      - name: pt/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/pt
          sha256: 0ab788c6520441b36fd0d8131d340f13412a3b5f4979b6bfe8130efee0c0f54d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 344
        words: 3377
        weight: 1
        licence: CC0 1.0
        sha256: ada429b2081dd1dae10fc56c430f43dd89caa9a63d0c5c9a73e8d67c1199f4de
      - name: pt/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/pt
          sha256: 0ab788c6520441b36fd0d8131d340f13412a3b5f4979b6bfe8130efee0c0f54d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 344
        words: 3070
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 61ccde1002f8f9a2022db1418641d41772a0d60a0ba8b8b56e7dcabe8d590b08
    dev_scores:
      LAS: 89.86
      UAS: 92.3
      UPOS: 97.65
      words: 10851
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 78643200
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on pt with spelling noise: 1500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 95.62
          - 97.11
          contractions:
          - 99.54
          - 99.87
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.73
          - 99.73
          exceptions.json:
          - 99.81
          - 99.81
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
      - dev
      - train
      sha256: 8c66b3e3b52a7b916ea690fcc17a7eb647c6849471a40f0b3ff2e4ab3fd25ba9
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; African Storybook authors and translators (named
          in each story); Mozilla Common Voice contributors; EXAMS, Hardalov et al. 2020; EXAMS, Hardalov et al.
          2020; Wikipedia contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors;
          NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020; TICO-19, Anastasopoulos et al. 2020'
      sources:
      - name: pt/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/pt_bosque.current
          sha256: de6b2f25fb6cab5ca9ba02bedfde84009224688e4f53eba9819adee2188f7eb2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 208
        words: 5257
        weight: 1
        licence: CC BY-SA 4.0
        sha256: e949524c6570ca90f4a1f85ae2aea75f12d6c8a72335b2ebf2d3ab27d19acbe0
      - name: pt/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/pt_bosque.current
          sha256: de6b2f25fb6cab5ca9ba02bedfde84009224688e4f53eba9819adee2188f7eb2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 908
        words: 21974
        weight: 1
        licence: CC BY-SA 4.0
        sha256: e39dbf5cbc9ba6828ba4bb9bf6424420018989ee47d9c02c2d9657c83c4efb95
      - name: pt/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/pt_bosque.current
          sha256: de6b2f25fb6cab5ca9ba02bedfde84009224688e4f53eba9819adee2188f7eb2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1289
        words: 41561
        weight: 1
        licence: CC0 1.0
        sha256: b91a6c2e1346b84c8f6ff962d0ed95bf45fe65f62e9e3df7a58fff63097ad20f
      - name: pt/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/pt_bosque.current
          sha256: de6b2f25fb6cab5ca9ba02bedfde84009224688e4f53eba9819adee2188f7eb2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1289
        words: 36122
        weight: 1
        licence: CC BY-SA 4.0
        sha256: f606805021ea62f5a518b4ecea9e21ae417ada8607a0d5df4c6f85b0fca90a05
      - name: pt/african-storybook
        credit: African Storybook authors and translators (named in each story)
        teacher:
          model: best/pt_bosque.current
          sha256: de6b2f25fb6cab5ca9ba02bedfde84009224688e4f53eba9819adee2188f7eb2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1290
        words: 16982
        weight: 1
        licence: CC BY
        sha256: eea1cfe9e2803ed93be91feafba98b3fb36de6d5f5619442b4309167f98b3e9c
      - name: pt/exams-wikipedia
        credit: EXAMS, Hardalov et al. 2020; Wikipedia contributors
        teacher:
          model: best/pt_bosque.current
          sha256: de6b2f25fb6cab5ca9ba02bedfde84009224688e4f53eba9819adee2188f7eb2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1290
        words: 36899
        weight: 1
        licence: CC BY-SA 4.0
        sha256: f61b545605a5efda3b66f3eb18d08d32b4a8b805ca01fbc1617e348c4434a683
      - name: pt/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/pt_bosque.current
          sha256: de6b2f25fb6cab5ca9ba02bedfde84009224688e4f53eba9819adee2188f7eb2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1289
        words: 12604
        weight: 1
        licence: CC0 1.0
        sha256: 3451b4d9c1d39733cb1ccc8e59c3554b0f9ba9b6be47e0ac6df979d333ae9893
      - name: pt/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/pt_bosque.current
          sha256: de6b2f25fb6cab5ca9ba02bedfde84009224688e4f53eba9819adee2188f7eb2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1290
        words: 10728
        weight: 1
        licence: CC BY 2.0 FR
        sha256: ed1ba31cdc678d9e4795eb5d0b0beaca897e23e0f66dc46695905fb3a7c391d6
    dev_scores:
      LAS: 87.2
      UAS: 90.04
      UPOS: 97.42
      words: 3023
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 78643200
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on pt_bosque.current with spelling noise: 1500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 97.51
          - 97.51
          contractions:
          - 99.24
          - 99.49
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.74
          - 99.74
          exceptions.json:
          - 99.88
          - 99.95
  pt_gsd.current:
    treebank: pt_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 10702
      words: 284113
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-GSD of UD 2.16, by Rademaker, Alexandre; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel;
        Chalub, Fabricio; Ramisch, Carlos; Belieni, Juan; Wille, Vanessa Berwanger; Pintucci, Rodrigo
      parts:
      - dev
      - train
      sha256: 58ea13be42d751d3fdcffc43c24b5c19f5a6ed8b5f55290ef856d02072573f50
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; African Storybook authors and translators (named
          in each story); Mozilla Common Voice contributors; EXAMS, Hardalov et al. 2020; EXAMS, Hardalov et al.
          2020; Wikipedia contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors;
          NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020; TICO-19, Anastasopoulos et al. 2020'
    dev_scores:
      LAS: 91.92
      UAS: 94.05
      UPOS: 98.21
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 78643200
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on pt_gsd.current with spelling noise: 1500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.93
          - 98.18
          contractions:
          - 99.81
          - 99.81
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.62
          - 99.62
          exceptions.json:
          - 99.64
          - 99.71
  pt_petrogold.current:
    treebank: pt_petrogold
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 636
      words: 19917
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-PetroGold of UD 2.16, by de Souza, Elvis; Freitas, Cláudia; Silveira, Aline; Cavalcanti,
        Tatiana; Castro, Maria Clara; Evelyn, Wograine
      parts:
      - dev
      sha256: 96aa844f944e0e392ca624731d8d26fc56ec853986d6c43c840b12c1d4bcec2d
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; African Storybook authors and translators (named
          in each story); Mozilla Common Voice contributors; EXAMS, Hardalov et al. 2020; EXAMS, Hardalov et al.
          2020; Wikipedia contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors;
          NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020; TICO-19, Anastasopoulos et al. 2020'
    dev_scores:
      LAS: 90.51
      UAS: 92.99
      UPOS: 97.98
      words: 2224
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 78643200
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on pt_petrogold.current with spelling noise: 1500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 89.58
          - 95.6
          contractions:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.45
          - 98.45
          exceptions.json:
          - 98.34
          - 98.34
  pt_porttinari.current:
    treebank: pt_porttinari
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 760
      words: 14833
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-Porttinari of UD 2.18, by Duran, Magali Sanches; Lopes, Lucelene; Nunes, Maria das Graças
        Volpe; Pardo, Thiago Alexandre Salgueiro
      parts:
      - dev
      sha256: 3cc3aa8fed5a2669954980596c313e7b2d485144ee0cd9e0fb25aeaf5db50312
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; African Storybook authors and translators (named
          in each story); Mozilla Common Voice contributors; EXAMS, Hardalov et al. 2020; EXAMS, Hardalov et al.
          2020; Wikipedia contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors;
          NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020; TICO-19, Anastasopoulos et al. 2020'
    dev_scores:
      LAS: 89.61
      UAS: 92.27
      UPOS: 97.4
      words: 1656
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 78643200
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on pt_porttinari.current with spelling noise: 1500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 97.67
          - 98.13
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.64
          - 99.67
          exceptions.json:
          - 100.0
          - 100.0
settings:
  preset: default
  epochs: 8
  kept_epoch: 8
  word_dropout: 0.5
  input_dropout: 0.07
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.2
  letter_dropout: 0.01
  sentence_letter_dropout: 0.0
  min_count: 2
  max_vocabulary: 20000
  max_words: 12000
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
  pretrained_tags: false
  treebank_size: 24
  embedding_bits: 4
  treebank_dropout: 0.05
  encoder_layers: 0
  layer_mix: true
  context_size: 192
  context_dropout: 0.2
  lstm_layers: 2
  lstm_units: 128
  dropout: 0.16
  tagger_units: 192
  margin_loss: false
  learning_rate: 0.008
  device: torch-cpu
  own_tagger: true
  slots: 10
  distance_features: true
  slot_dependents: false
  labelled_moves: false
  move_units: 96
  label_units: 128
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
  encoder.npz: 99056ead60407d3b8351e83667780d5e7f1ad262b84be48b2d5cd86d4fba0d13
  lexicon.json.xz: 4e07c1f032ab95ff1f11ba1ae15fdcb4e263a4249406f5ab67392b46a937ba17
  perceptrons.npz: de4f4c6203c6db25429d48db6ef5d5056ca1fbdc6609a4fc86dd47359a6ef422
  pt.classes.npz: d89ab7cc6111c05bae44e95df3b07cdab55b8cab337eb3a4fbcdba99350d7821
  pt.confidence.json: 23b915e4d3f4ec47d722dcb43499b4b9c1b4fffdea98d70fa379415b73f695a5
  pt.dictionary.json.xz: 7c9c17a37eaee6981aeec6c9071b1d3d480e48b3a70294cf7efa4538115b6ef5
  pt.exceptions.json: 9a4b826f8ae12b560a9a7e792631e28c68dda9fb99e9640b70674f88df0a5640
  pt.labels.json.xz: f543cff05e1ca96ad980dda6e545b1ab6d174b0b441d65dcb151465bca52dcb4
  pt.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  pt.prefixes.json.xz: d1018c1f6037c29f2aa115719aa493ee6ea72d51c1777927fede943d06a236e8
  pt.refiner.json.xz: 37b903fc1fcdd0b6411f7b51d3036f0a65549be570e964a8cacf1290dd75a643
  pt.tags.json.xz: 0399c3c36c9db5c01178c23b6930c15c8fd15562979dd30d606d0bd377566c6a
  pt.treebank.npz: 48b844d6ee617a15236cbd965593141bf6f01cedd7928dd7665469ce5fe494fa
  pt_bosque.current.classes.npz: b49522321dd0a75704bc4bbf9204a2f2d36903f24ccd004fe51ee7c24132ebd4
  pt_bosque.current.confidence.json: 244715ce5bca2534942420dfafcff174ad7acec186aa2cea0578f7bbbb851c11
  pt_bosque.current.dictionary.json.xz: 3d43ea0af9ec9a8fb9388a044b1febcdf548a4c971d64dee65377cdeb7c52b42
  pt_bosque.current.exceptions.json: ccde7b243df6f176d343fb834ed8daadd42198f21f016dc2f74c5d54d5b84d21
  pt_bosque.current.labels.json.xz: b99ed36dd4bd5ff254de3015724a4532f85dd2306079ac24b64c50e9508bc5c4
  pt_bosque.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  pt_bosque.current.prefixes.json.xz: 4bd3928421aafaa6099934b4389a815ea7cd5b5068569aa55e7e7b95b52b3f08
  pt_bosque.current.refiner.json.xz: 9026e828060d3a37ddfb7ce62dc5256fd0f6dd01e3044cb4a96d9a806ab98894
  pt_bosque.current.tags.json.xz: 454de7eb47807e5037d2ac5031cac1484ffb2a60041fd0c4d89c295bab104296
  pt_bosque.current.treebank.npz: 1a666c46e1aaf7277db60490b3cba32787e824c7636fa14fbd628447d48dd9b1
  pt_bosque.current.udpipe.model: 4161e61055ab33f1f9310767d72ff9e39759e583d24f78cd52a4c3a4be12a09f
  pt_gsd.current.classes.npz: dc7b027f001a1f97d918daac89faa2492d6a5bf50632447f2be0a33f1d4db699
  pt_gsd.current.confidence.json: e7ea2cdbcc0899e468e294b2e6f10024582925f4cae2bb12f0ab1779d5969179
  pt_gsd.current.dictionary.json.xz: e84b9ec258bd36d0cbc730c00d8130ad7a836f5a5d8c96d96b6656ee5e4d1389
  pt_gsd.current.exceptions.json: fcebdfd51069080993dd4a446c49f1bc7bf536d408d0b991613427b85372d191
  pt_gsd.current.labels.json.xz: c25ef24780f2e34e3673e0575dd2f9870b5480319c23a5fd2aebdecdf35bab40
  pt_gsd.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  pt_gsd.current.prefixes.json.xz: 29ae606048da55f67e33c099a74c73ae1fdeff9a38c06ec13cee2e6c0d048e60
  pt_gsd.current.refiner.json.xz: 1386ab3a983dddd3741392df1eef7739813079c7fb26a58edde4c5304fd995a3
  pt_gsd.current.tags.json.xz: 5693e65b86be7981424c2c92ebcfe0b0767547b97ddca52ae9e196c6a57c73cc
  pt_gsd.current.treebank.npz: 7fa2ff9bb67376d86cf188ade4c7aecca761437c24e6ce5ecc2879d397016618
  pt_gsd.current.udpipe.model: d5a4b1112c8bac11435ff8bfdca897b0f8bb96cc7464708ea67d698621424a21
  pt_petrogold.current.classes.npz: da07a3391eb094e52cb26489664c9749c83f7f7dc79c5155d65641ac77146077
  pt_petrogold.current.confidence.json: 0570d2491e247cdcc5644c4ac8012aa9e8f3f351ca532445c27a36c63e03b309
  pt_petrogold.current.dictionary.json.xz: c8b8cdd9718ca986e3b83f3c922bd36b3c505fc240253bdd8b236d84e5989d3c
  pt_petrogold.current.exceptions.json: b83b09b5ef513e568a65be0cf404bf6ee4ab3b46018680efd6bd32c26f449e62
  pt_petrogold.current.labels.json.xz: 40fe4620cd65247418286ecbe4b48233c13b58399938e763c2e65dd0a79cc13a
  pt_petrogold.current.marks.json: d520cea442abe519d2a04654dbdc8754fb4a3870dff21cd488dd13550a8679c4
  pt_petrogold.current.prefixes.json.xz: aa2ff15739dab99ea7edff263970594657785030506ee4a18c57cc9d10b6413d
  pt_petrogold.current.refiner.json.xz: 4ba7e20080d2cbcf398ae9fa9dd3e3bde19b63d16a6901ef11e74036bb80c7d6
  pt_petrogold.current.tags.json.xz: 697c25e5c60498022202ec98b7dcb4e50e6250a460fee2c2d37066beb3a7ddb9
  pt_petrogold.current.treebank.npz: 192ece39add1f4d42f9c5e55a435cefd88072d912c183337c9ddd16f7ec7c9ad
  pt_petrogold.current.udpipe.model: 569251fc7157bcc70ce3586ee9a753104bb3c019e8ea66e9c9735cde26a757e0
  pt_porttinari.current.classes.npz: 446fdf5eb6aee04f1c5c798f80821424eab17fafae551153968642533c51d67c
  pt_porttinari.current.confidence.json: c5b3adfd43658b96279d73a7206ffbb5b0992b45eff5f002e633316c711bce0d
  pt_porttinari.current.dictionary.json.xz: d430735bee3c8b6f772f7d25cc3eb1f8478546d65d3541dea19a8a5bfe11b3e6
  pt_porttinari.current.exceptions.json: c07daa25dbd99e8fb9a4d1a657f03e7879a058bb20f113b74e943541780285fa
  pt_porttinari.current.labels.json.xz: a3cccd8931706d5aa7044736543235ac25d21f6008dcb375714bed4dc6d6c513
  pt_porttinari.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  pt_porttinari.current.prefixes.json.xz: a455ae095af76d7a0cb61f54a67e101020f6d297b5af3822d5c89b77092654d5
  pt_porttinari.current.refiner.json.xz: afd782730c6c1b5b96d838543fcf30a4e4a69aec80c5d74be6811306d327c133
  pt_porttinari.current.tags.json.xz: 048cb7eb3471664e2cbea5982c2dba8770ba8f9baa97f7ed3181c9d0e4522a14
  pt_porttinari.current.treebank.npz: 9854c4ce7e4db5406b7e9194365790e77ad01798a7b7f5f8a7f9701c98bf13d5
  pt_porttinari.current.udpipe.model: b5945811b0aebfdcdb21421e22b9137ef85020a2639dcd9c910891a5808b22c4
  refiner.npz: bf894332707f882bd992d11a81b2426c39cf2d2c8d30fdb1dc9ed77651d15f79
  seen.bin: edafee13ac10b5f61c94753253e643c368e97a91a2c855e7654f5f18cf1cded8
  tagger.npz: 8c881ae26c3103237a0b66dd3ee735470f4013fcde43c60d2ffddca3de7fff0b
  udpipe.model: eecfbc1a7de409c4a59792d2d0953c011ce2d732d75ffac431e95c39773a87db
