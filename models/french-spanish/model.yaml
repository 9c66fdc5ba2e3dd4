format: 4
parser: covington
treebank: es_gsd.current
tagger: own
training_data:
  sentences: 7787
  words: 171969
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 73400320
  raw: 83886080
provenance:
  built_by: scripts/build-models --device torch-cpu french-spanish
treebanks:
  es_gsd.current:
    treebank: es_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1289
      words: 34112
      licence: CC BY-SA 4.0
      credit: UD_Spanish-GSD of UD 2.16, by Ballesteros, Miguel; Martínez Alonso, Héctor; McDonald, Ryan; Pascual,
        Elena; Silveira, Natalia; Zeman, Daniel; Nivre, Joakim
      parts:
      - dev
      sha256: 98713df6e06b41bd94acd5c1c8658e04f222263f74029bf415c271e0a2976ee6
      word_list:
        name: wordfreq
        licence: CC BY-SA 4.0
        credit: wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds
          Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert and others, and more
        words: 200000
        sha256: 3435c85435f1e70b92e06ac66921b48d33892c32cd2420092c64a51bc72cfd46
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; Mozilla Common Voice contributors; ELTeC-spa, COST
          Action Distant Reading (CA16204); FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; Global African Storybook Project authors and translators (named in each story); NTREX-128,
          Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
      sources:
      - name: es/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/es_gsd.current
          sha256: e059a95b5ceb95d5d24711d51dfe8c0abf34fac9e0cb74e52a595f5e8fd8d82b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 821
        words: 10212
        weight: 1
        licence: CC BY
        sha256: 215ff8d76e99d388bfc90327911ec6e345073969bc41061ad7e5ed0034d6d31a
      - name: es/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/es_gsd.current
          sha256: e059a95b5ceb95d5d24711d51dfe8c0abf34fac9e0cb74e52a595f5e8fd8d82b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1147
        words: 29856
        weight: 1
        licence: CC BY-SA 4.0
        sha256: a1ab1a0728d8315635e0b38a5248e2c1dd3f3fad859121adfc709ecf55952056
      - name: es/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/es_gsd.current
          sha256: e059a95b5ceb95d5d24711d51dfe8c0abf34fac9e0cb74e52a595f5e8fd8d82b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1973
        words: 55087
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 6d1fe377334cfe3b452d493f56497667264ca1bba0ce1f967c8998c72ffc9833
      - name: es/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/es_gsd.current
          sha256: e059a95b5ceb95d5d24711d51dfe8c0abf34fac9e0cb74e52a595f5e8fd8d82b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2297
        words: 52497
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 4f8add347b4f1f13301e730df5734c09cdf2a510a352c18cf1086b3849dddaad
      - name: es/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/es_gsd.current
          sha256: e059a95b5ceb95d5d24711d51dfe8c0abf34fac9e0cb74e52a595f5e8fd8d82b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2931
        words: 26709
        weight: 1
        licence: CC0 1.0
        sha256: 25d405e115f216a86a63d3b1c7ba1f80911bd843ccd10475b2f3d46f6b20614b
      - name: es/eltec
        credit: ELTeC-spa, COST Action Distant Reading (CA16204)
        teacher:
          model: best/es_gsd.current
          sha256: e059a95b5ceb95d5d24711d51dfe8c0abf34fac9e0cb74e52a595f5e8fd8d82b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 5909
        words: 133413
        weight: 1
        licence: public domain
        sha256: 9c16ae0c554838d0a16d50653dea4645876581c24342cab23f1f44344ddfd1bd
      - name: es/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/es_gsd.current
          sha256: e059a95b5ceb95d5d24711d51dfe8c0abf34fac9e0cb74e52a595f5e8fd8d82b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 5909
        words: 47745
        weight: 1
        licence: CC BY 2.0 FR
        sha256: e3bf506653c7f9f7564e52500d4514e90f16ab837062f16647ec5d6db7408ba0
    dev_scores:
      LAS: 87.8
      UAS: 91.12
      UPOS: 96.31
      words: 3008
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on es_gsd.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 99.54
          - 99.54
          contractions:
          - 98.11
          - 99.05
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.8
          - 99.9
          exceptions.json:
          - 100.0
          - 100.0
  es_ancora.current:
    treebank: es_ancora
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1444
      words: 47564
      licence: CC BY-SA 4.0
      credit: UD_Spanish-AnCora of UD 2021-10-29, by Martínez Alonso, Héctor; Zeman, Daniel
      parts:
      - dev
      sha256: 8f2aa9bce2ac2a78b52b02633875114ca1943de7507f87e3f47ff3db0ac5ff0e
      word_list:
        name: wordfreq
        licence: CC BY-SA 4.0
        credit: wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds
          Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert and others, and more
        words: 200000
        sha256: 3435c85435f1e70b92e06ac66921b48d33892c32cd2420092c64a51bc72cfd46
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; Mozilla Common Voice contributors; ELTeC-spa, COST
          Action Distant Reading (CA16204); FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; Global African Storybook Project authors and translators (named in each story); NTREX-128,
          Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
    dev_scores:
      LAS: 85.01
      UAS: 88.81
      UPOS: 98.12
      words: 3029
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on es_ancora.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.65
          - 99.11
          contractions:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 100.0
          - 100.0
          exceptions.json:
          - 100.0
          - 100.0
  fr_gsd.current:
    treebank: fr_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1357
      words: 32662
      licence: CC BY-SA 4.0
      credit: UD_French-GSD of UD 2.16, by de Marneffe, Marie-Catherine; Guillaume, Bruno; McDonald, Ryan; Suhr,
        Alane; Nivre, Joakim; Grioni, Matias; Dickerson, Carly; Perrier, Guy
      parts:
      - dev
      sha256: cfb771fdbbe8d0f3ab20ee7111b33a81055b3a8116a8511ab7486e2c800c064e
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; African Storybook authors and translators (named
          in each story); Mozilla Common Voice contributors; ELTeC-fra, COST Action Distant Reading (CA16204); FLORES-200,
          NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors; NTREX-128, Federmann, Kocmi and
          Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020; TICO-19,
          Anastasopoulos et al. 2020'
      sources:
      - name: fr/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/fr_gsd.current
          sha256: f1ee27149e4e72c81f58c43b3fbd53e59737d0f6e43d59234f7177b5dc1c96ee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1145
        words: 30375
        weight: 1
        licence: CC BY-SA 4.0
        sha256: fd10a3b92aba6b15afc3c01f2a82b416d4d9a9152b3742c27867093ec86c3037
      - name: fr/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/fr_gsd.current
          sha256: f1ee27149e4e72c81f58c43b3fbd53e59737d0f6e43d59234f7177b5dc1c96ee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1684
        words: 56739
        weight: 1
        licence: CC0 1.0
        sha256: 67f762d1927db3c039a0e68ac2dabe0cf6cb93638619e5601de7ce22aaead0ae
      - name: fr/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/fr_gsd.current
          sha256: f1ee27149e4e72c81f58c43b3fbd53e59737d0f6e43d59234f7177b5dc1c96ee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1973
        words: 56777
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 26c2439102f0371358eed658b1e781ee630e6f0f7d7430cb5f2277998540d56f
      - name: fr/african-storybook
        credit: African Storybook authors and translators (named in each story)
        teacher:
          model: best/fr_gsd.current
          sha256: f1ee27149e4e72c81f58c43b3fbd53e59737d0f6e43d59234f7177b5dc1c96ee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2763
        words: 35893
        weight: 1
        licence: CC BY
        sha256: ccb099cbfd83d52bc9e766a97479c85e23d8d628fb507966618d905d23034c73
      - name: fr/eltec
        credit: ELTeC-fra, COST Action Distant Reading (CA16204)
        teacher:
          model: best/fr_gsd.current
          sha256: f1ee27149e4e72c81f58c43b3fbd53e59737d0f6e43d59234f7177b5dc1c96ee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4351
        words: 99987
        weight: 1
        licence: public domain
        sha256: 8109abb688939f20eaac981bea6239dc5fccad389c425dbb695e57a2765ac8c1
      - name: fr/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/fr_gsd.current
          sha256: f1ee27149e4e72c81f58c43b3fbd53e59737d0f6e43d59234f7177b5dc1c96ee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4351
        words: 45877
        weight: 1
        licence: CC0 1.0
        sha256: 7995a766fe8b22ec966e54fa1b1196c6288f534164acc2720e60e9332dc2c758
      - name: fr/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/fr_gsd.current
          sha256: f1ee27149e4e72c81f58c43b3fbd53e59737d0f6e43d59234f7177b5dc1c96ee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4351
        words: 38052
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 958b785c397c81878267f500239e53dd482bff6387365eb977625c3e5873c6ef
    dev_scores:
      LAS: 88.2
      UAS: 91.42
      UPOS: 96.97
      words: 3008
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fr_gsd.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 97.87
          - 98.72
          contractions:
          - 94.3
          - 97.85
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.1
          - 99.15
          exceptions.json:
          - 99.69
          - 99.79
  fr_parisstories.current:
    treebank: fr_parisstories
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1803
      words: 29395
      licence: CC BY-SA 4.0
      credit: UD_French-ParisStories of UD 2.17, by Gerdes, Kim; Kahane, Sylvain; Mahamdi, Menel
      parts:
      - dev
      - train
      sha256: e3435d7ae828942791b130b1adb253602dbf6cd31bb591178c85951c183e6922
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; African Storybook authors and translators (named
          in each story); Mozilla Common Voice contributors; ELTeC-fra, COST Action Distant Reading (CA16204); FLORES-200,
          NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors; NTREX-128, Federmann, Kocmi and
          Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020; TICO-19,
          Anastasopoulos et al. 2020'
    dev_scores:
      LAS: 81.85
      UAS: 85.13
      UPOS: 98.81
      words: 3020
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fr_parisstories.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 86.96
          - 89.86
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.55
          - 99.55
          exceptions.json:
          - 100.0
          - 100.0
  fr_rhapsodie.current:
    treebank: fr_rhapsodie
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1894
      words: 28236
      licence: CC BY-SA 4.0
      credit: UD_French-Rhapsodie of UD 2.17, by Gerdes, Kim; Kahane, Sylvain; Nakhlé, Mariam; Yan, Chunxiao; Etienne,
        Aline; Courtin, Marine
      parts:
      - dev
      - train
      sha256: f5730387cd1e38a86d3d56b06cf65a9fc3405d1166fb7b2b200399c3a8234555
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; African Storybook authors and translators (named
          in each story); Mozilla Common Voice contributors; ELTeC-fra, COST Action Distant Reading (CA16204); FLORES-200,
          NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors; NTREX-128, Federmann, Kocmi and
          Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020; TICO-19,
          Anastasopoulos et al. 2020'
    dev_scores:
      LAS: 83.6
      UAS: 85.83
      UPOS: 98.5
      words: 3007
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fr_rhapsodie.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 86.15
          - 94.44
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.5
          - 99.5
          exceptions.json:
          - 99.95
          - 99.95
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
  encoder.npz: 6403c27a5bb8875563691c601348e326fbc07d5a0f17e93bd46b9fe4e827bb58
  es_ancora.current.classes.npz: e6b398eccfa0a5233619a49d1cda9656479361c94911c0d75ba98542d6002a78
  es_ancora.current.confidence.json: 5d332cc7e4be0e6ff15e0519d8fb716a57e185fde26dbd0cbaa2e7a53bd5ad7c
  es_ancora.current.dictionary.json.xz: 1b122d98f503f2ffec02c0feeebe8520abad9dfeb164197786082a4aa84889c7
  es_ancora.current.exceptions.json: f2f6ae1e3465530a7aa1952b655293caffa4e68953ee9904cbfcf6ad1bf6cc0d
  es_ancora.current.labels.json.xz: 76fc6173fa118faf3876a61f9c310665f43ac65524356b122a87b5f17c010692
  es_ancora.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  es_ancora.current.prefixes.json.xz: f7bdce92d46cae213f87948721d20744413f50210aada5438ce8cd80f2cfc569
  es_ancora.current.refiner.json.xz: 263f0b71cbb768abf4691c2bb79748ddd7757fc33e35005788c94c6842aaa345
  es_ancora.current.tags.json.xz: 92a8e2ecda0eac9f4441c21cf041cb304e92466726e34be18291222a02622f1d
  es_ancora.current.treebank.npz: 5d2c0ebb38ab2f61ff57b63df40ce6d0cc98ae41f2dde3a46e87273fee275ba3
  es_ancora.current.udpipe.model: 3f249378715ee329cb5e9b3beb573c0dd7cd03f52a60500e954ae6b6bac21b12
  es_gsd.current.classes.npz: f1177a6423e27355bd380ce95908df7f7aa0f6df7b24f4de12e201032a0f7522
  es_gsd.current.confidence.json: 006ef6abd2b50045ff539269e1848a95ea6f5df0d9ada1134e400dab2b8baf69
  es_gsd.current.dictionary.json.xz: f8f06cde5ad7939b82b41096704e1baa5f8215196bff0ba7504cd55178158d31
  es_gsd.current.exceptions.json: f6cecefa713ebde1d6caad19a675f86198595c40e088f08fcde91ea98caa1b7b
  es_gsd.current.labels.json.xz: 2dd07d58aa87fa426fb3f0b524b4d0a791aea4d353f4557e23c16c049779125c
  es_gsd.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  es_gsd.current.prefixes.json.xz: 4ac778b956a64c7173195f2204c0504d4dcf0a8f05f9c40e2da800e591d2c39b
  es_gsd.current.refiner.json.xz: 4a828f94b350b7a4540cce3b6e481f67c51d825a4806b99cf3f049836564869f
  es_gsd.current.tags.json.xz: beb549da4a872b2da22b902bd93a79ba6f192e09ebf0ac3f3fc74250b556175c
  es_gsd.current.treebank.npz: ca95304d6608786afb27a13ef2edf5163c89b57ee4b4b606a8dd36d3643a8aee
  es_gsd.current.udpipe.model: c4148736e1d3ffaee897aed89803022a9f8c9e2330eb04d938d5fbc903dff20e
  es_gsd.current.words.npz: 5f41b796d7cb76dbb3b9ad6304c4a0f3cb10a9766c8e5432145f73223415f1ad
  fr_gsd.current.classes.npz: 1258105d9c46c13444e85ebbeddf5d510ae9f97e1cc98c2d67cb998c99dff5e2
  fr_gsd.current.confidence.json: 6cd17d58b4d924c01cc1fa31b0c39b23798473713ba711a2d1414e478fec8e67
  fr_gsd.current.dictionary.json.xz: f3668806aafd4be66c9add69db0682b0ff23037f063e20805f58e5a8c4b5d1f9
  fr_gsd.current.exceptions.json: c46167d5033ee38b77d0eb7ec628e450ed58bbd6b243e5ba823fb94021c60cbe
  fr_gsd.current.labels.json.xz: 8009f0cb40e4c44bf3761d1949472d5fb4711fbfaf5c44674f95253abea289cd
  fr_gsd.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fr_gsd.current.prefixes.json.xz: 8ca7d8545a3896deee4b8d1be640293872f00790467f2735d6cad1acf8b18643
  fr_gsd.current.refiner.json.xz: 1496785e9e809f3ec68d87c8c2a8037db30a0d4ffd679b832a3a68ecf8833284
  fr_gsd.current.tags.json.xz: 8a3ab7ba6e406cde274ac2fed4992cb446a55b6ed89d1108066e657ffba5771c
  fr_gsd.current.treebank.npz: c710d9d04ab614e9bddd0233c23c949cfa774d95560f52f98cd076902f1dd85d
  fr_gsd.current.udpipe.model: a80a1e882d6595befd279f3dfdd6d89300b15a7c08fdca4076cdc26c80548587
  fr_parisstories.current.classes.npz: 72665066f72ac377d45254cd38c8382a7f556d4db8f88eaa3faffe8b84098165
  fr_parisstories.current.confidence.json: 15192f58a9852677bee21aaaf40fb37f2c3b81f6d2878c1d40bbce31159ca594
  fr_parisstories.current.dictionary.json.xz: 08bf048194aa5a4696b1232ef80b5e2858a8d1a27ac1a85b47cdc2c5ba65d501
  fr_parisstories.current.exceptions.json: 385199b5dedd8a093a26d0a16ad076c6e933fae7d838afc6afec1569b61f919a
  fr_parisstories.current.labels.json.xz: ca2c24859a662875d8e00efc67c02e3a2e2ce3fc92de87938585d7ef1c1e6c0b
  fr_parisstories.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fr_parisstories.current.prefixes.json.xz: 2e7c11be837519554af2a85111a9be77f47063cb43343f9448b89b9f2d71141e
  fr_parisstories.current.refiner.json.xz: 011c94049483850cf7c3a51e4eb201599e41b37f1fda2e8099dce17e47ec690c
  fr_parisstories.current.tags.json.xz: 0111564635836181b6a88afcb31c62917c5fca30b2ede52d513b818300f65091
  fr_parisstories.current.treebank.npz: 23be67bfc9fdd79e8438c1763dfe93c2ef9f113b50fda6300ad13c00f8547873
  fr_parisstories.current.udpipe.model: ab4b3c1c2491304133f9278eeb751b967c88901e23b8b140f9bd64233d302784
  fr_rhapsodie.current.classes.npz: 6989978729d31cd4298edb8e515821c3c75e6633721de67dd852fe780e6ad391
  fr_rhapsodie.current.confidence.json: c2bf4b3d339808122b24f1e0d0a10a852dbb588c235446d6b5a402076012eb3d
  fr_rhapsodie.current.dictionary.json.xz: f5c8785ebac16f8dd93d7476dc7ec3fdc21947738c4247c54a1ee305fbcfb6a5
  fr_rhapsodie.current.exceptions.json: 7dd50c597e4566587d700e7ae9186d69fca8f61aa555673a50083ecb104c87f7
  fr_rhapsodie.current.labels.json.xz: 1727eb68bd11915c657ff9b3b441f84bf96976a3a19a3f57c705075199600ef7
  fr_rhapsodie.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fr_rhapsodie.current.prefixes.json.xz: 5263d312d3dd2684fff040f66ebc371c2550dff429e1a1f9affd660502590687
  fr_rhapsodie.current.refiner.json.xz: d211efe50aaa9c1d3c0d301e7dbe20e4d672d456fe5e92d394afb3fe89b15358
  fr_rhapsodie.current.tags.json.xz: 264163dd689f080c657d5d96c252cee53e41395ea47166046ac921a577633c2d
  fr_rhapsodie.current.treebank.npz: bcd37806f1b7709b930e065488745a7ea6cc7cae3b58da2ddd3882e0b3846b9a
  fr_rhapsodie.current.udpipe.model: b55a1ed121de87a55056b7a266aa8c20be16a0342edd18528600d8cb808a03cf
  lexicon.json.xz: 9253c7e5164e30a8dafc584bc77bb7278ae44163ace4bc4b61c1b5d48f2ad3c2
  perceptrons.npz: 36930c413e93e4a343b7a2e3e6d5f07e0f9817d29a0477329f8e28b98977153c
  refiner.npz: 7d1a1cf9647acfea46a955c4cdd27b9a32f6bae93814fb12ee29e503f4dc1bca
  seen.bin: e8f644d493af9edcbe7068d13839ce03276d01c1336c920de9eabbb93b3d8d78
  tagger.npz: d3a3002f353de7567d10942e392140d1f94b036ece2bd87f3f18f34544c2c7a4
links:
  es_ancora.current.words.npz: es_gsd.current.words.npz
