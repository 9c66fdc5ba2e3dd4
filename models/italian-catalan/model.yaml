format: 4
parser: covington
treebank: it_markit.current
tagger: own
training_data:
  sentences: 17097
  words: 436459
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 74448896
  raw: 83886080
provenance:
  built_by: scripts/build-models --device torch-cpu italian-catalan
treebanks:
  it_markit.current:
    treebank: it_markit
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 847
      words: 27259
      licence: CC BY-SA 4.0
      credit: UD_Italian-MarkIT of UD 2.17, by Paccosi, Teresa; Palmero Aprosio, Alessio; Tonelli, Sara
      parts:
      - dev
      - train
      sha256: e150b95a4f7128869dd60ca1f0c3fd84d8189ff7c54dc2fc5d679e1e642673d8
      word_list:
        name: wordfreq
        licence: CC BY-SA 4.0
        credit: wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds
          Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert and others, and more
        words: 200000
        sha256: 28e4a62734ae8d5a0a179c60bf723524f56aa0e59458f75e9e4ad0538d0ca89d
      dictionary:
        name: Morph-it!
        licence: CC BY-SA 2.0
        credit: 'Morph-it! (CC BY-SA 2.0): Marco Baroni and Eros Zanchetta, through spacy-lookups-data'
      sources:
      - name: it/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/it_markit.current
          sha256: e2d8a57ed5cfccfa74fe56e03a1cc2c61405951055abeba044b2b4cff212b747
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 813
        words: 9648
        weight: 1
        licence: CC BY
        sha256: 69a9b066bdf0959fba711eaff667c2ad82ddc10bfd591e350887266adcb64ba1
      - name: it/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/it_markit.current
          sha256: e2d8a57ed5cfccfa74fe56e03a1cc2c61405951055abeba044b2b4cff212b747
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1146
        words: 29723
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 9ea410b0f5ae63dd73b72029fe47770f57836dffef3922a460c0335c6500c37b
      - name: it/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/it_markit.current
          sha256: e2d8a57ed5cfccfa74fe56e03a1cc2c61405951055abeba044b2b4cff212b747
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1440
        words: 27612
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 0c6a8a8aa3dfb963d135e3be80d4844bc91af268da6f57219b6b1f137a691df8
      - name: it/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/it_markit.current
          sha256: e2d8a57ed5cfccfa74fe56e03a1cc2c61405951055abeba044b2b4cff212b747
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1977
        words: 55042
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 05bcb7b61e93a79532291493ae2bf7dd330154511a6257154c82c4f80e53191f
      - name: it/exams-wikipedia
        credit: EXAMS, Hardalov et al. 2020; Wikipedia contributors
        teacher:
          model: best/it_markit.current
          sha256: e2d8a57ed5cfccfa74fe56e03a1cc2c61405951055abeba044b2b4cff212b747
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 5194
        words: 151172
        weight: 1
        licence: CC BY-SA 4.0
        sha256: a4376da177a3636b3fd98fc2a78533feac8d486a63c461e95c69b087eda5bd18
      - name: it/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/it_markit.current
          sha256: e2d8a57ed5cfccfa74fe56e03a1cc2c61405951055abeba044b2b4cff212b747
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 5194
        words: 60297
        weight: 1
        licence: CC0 1.0
        sha256: d3a2218e902ceb5a1e9a1b851acfaf529d906857df1f0c0aa30606c6a4b2919d
      - name: it/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/it_markit.current
          sha256: e2d8a57ed5cfccfa74fe56e03a1cc2c61405951055abeba044b2b4cff212b747
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 5193
        words: 38483
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 0c1ff6608d2d3fbc0094da338f34b1979b66ecbff24aefb426e33b4d27f1a16c
    dev_scores:
      LAS: 84.11
      UAS: 88.76
      UPOS: 96.41
      words: 3033
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on it_markit.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 98.18
          - 98.48
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.55
          - 99.7
          exceptions.json:
          - 99.93
          - 99.93
  it_old.current:
    treebank: it_old
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 892
      words: 30354
      licence: CC BY-SA 4.0
      credit: UD_Italian-Old of UD 2.13/2.16, by Corbetta, Claudia; Passarotti, Marco; Cecchini, Flavio Massimiliano;
        Moretti, Giovanni
      parts:
      - dev
      - train
      sha256: c3e15cfe97277161fa205e974f4a227b60cb81caed74edbb1af5bfebc9d119cb
      word_list:
        name: wordfreq
        licence: CC BY-SA 4.0
        credit: wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds
          Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert and others, and more
        words: 200000
        sha256: 28e4a62734ae8d5a0a179c60bf723524f56aa0e59458f75e9e4ad0538d0ca89d
      dictionary:
        name: Morph-it!
        licence: CC BY-SA 2.0
        credit: 'Morph-it! (CC BY-SA 2.0): Marco Baroni and Eros Zanchetta, through spacy-lookups-data'
    dev_scores:
      LAS: 76.55
      UAS: 82.25
      UPOS: 93.64
      words: 3019
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on it_old.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 86.36
          - 87.02
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.29
          - 99.29
          exceptions.json:
          - 99.78
          - 99.78
  it_parlamint.current:
    treebank: it_parlamint
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 289
      words: 8942
      licence: CC BY-SA 4.0
      credit: UD_Italian-ParlaMint of UD 2.17, by Alzetta, Chiara; Sartor, Marta; Montemagni, Simonetta; Venturi,
        Giulia
      parts:
      - train
      sha256: 124ee98fea3c8fe96059ef20a7f9b4f3a7151a290feb3ed9b07095e602e879f8
      word_list:
        name: wordfreq
        licence: CC BY-SA 4.0
        credit: wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds
          Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert and others, and more
        words: 200000
        sha256: 28e4a62734ae8d5a0a179c60bf723524f56aa0e59458f75e9e4ad0538d0ca89d
      dictionary:
        name: Morph-it!
        licence: CC BY-SA 2.0
        credit: 'Morph-it! (CC BY-SA 2.0): Marco Baroni and Eros Zanchetta, through spacy-lookups-data'
    dev_scores:
      LAS: 83.71
      UAS: 86.84
      UPOS: 98.11
      words: 1056
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on it_parlamint.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 96.77
          - 96.77
          contractions:
          - 95.83
          - 98.92
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.43
          - 99.43
          exceptions.json:
          - 100.0
          - 100.0
  it_twittiro.current:
    treebank: it_twittiro
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1152
      words: 23950
      licence: CC BY-SA 4.0
      credit: UD_Italian-TWITTIRO of UD 2.17, by Cignarella, Alessandra T.; Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - dev
      - train
      sha256: 0ca4a03aa92913d3d62465ec161fe0eefcd0110227d0ca5b0d72837ea3a72ac7
      word_list:
        name: wordfreq
        licence: CC BY-SA 4.0
        credit: wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds
          Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert and others, and more
        words: 200000
        sha256: 28e4a62734ae8d5a0a179c60bf723524f56aa0e59458f75e9e4ad0538d0ca89d
      dictionary:
        name: Morph-it!
        licence: CC BY-SA 2.0
        credit: 'Morph-it! (CC BY-SA 2.0): Marco Baroni and Eros Zanchetta, through spacy-lookups-data'
    dev_scores:
      LAS: 79.07
      UAS: 84.25
      UPOS: 95.54
      words: 2666
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on it_twittiro.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 60.0
          - 67.95
          contractions:
          - 91.14
          - 91.14
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.55
          - 98.87
          exceptions.json:
          - 99.59
          - 99.59
  ca_ancora.current:
    treebank: ca_ancora
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1572
      words: 53259
      licence: CC BY-SA 4.0
      credit: UD_Catalan-AnCora of UD 2021-10-29, by Martínez Alonso, Héctor; Pascual, Elena; Zeman, Daniel
      parts:
      - dev
      sha256: 6b03f14ef5e0b0566ab8a068211e938cd08806b8b9ceca35ed41068f9c14ea44
      dictionary:
        name: BSC's Catalan tables
        licence: CC0
        credit: 'BSC''s Catalan tables (CC0): Barcelona Supercomputing Center, through spacy-lookups-data'
      sources:
      - name: ca/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ca_ancora.current
          sha256: 0fea6d94c109e85a4c940585e8a5bff8f5dc8fb99e6b52fe485b0603f15982fb
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1137
        words: 28900
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 2ed10279add8417e9db31cc13f9efd9f87ce3daf2f2e1db93f11c35f54c6bbd1
      - name: ca/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ca_ancora.current
          sha256: 0fea6d94c109e85a4c940585e8a5bff8f5dc8fb99e6b52fe485b0603f15982fb
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1890
        words: 54558
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 6e64bc61d5a6fd3d361932dfbaf3339f1bf12b078289ed424e76605c4c58687c
      - name: ca/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/ca_ancora.current
          sha256: 0fea6d94c109e85a4c940585e8a5bff8f5dc8fb99e6b52fe485b0603f15982fb
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1890
        words: 15712
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 413b335df3330e9b5e021ac8c75f66378b292d85f5fa32e22016b75650dccf8c
      - name: ca/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ca_ancora.current
          sha256: 0fea6d94c109e85a4c940585e8a5bff8f5dc8fb99e6b52fe485b0603f15982fb
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1890
        words: 21459
        weight: 1
        licence: CC0 1.0
        sha256: 31fc1ada67a80de045a41f61f3dacf1f057f60aea3652ff7aa274fe262e8a552
    dev_scores:
      LAS: 87.54
      UAS: 90.81
      UPOS: 98.4
      words: 3002
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ca_ancora.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 99.07
          - 99.53
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.8
          - 99.8
          exceptions.json:
          - 99.9
          - 99.9
  gl.current:
    treebank: gl
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: CC BY-SA 4.0
      credit: no treebank of this language was used
      sources:
      - name: gl/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/gl
          sha256: a7ede2edcbd3ea45167480026c8cd82298c0c43c321605bc20de089ff47c754d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 824
        words: 18981
        weight: 1
        licence: CC BY-SA 4.0
        sha256: d379a908ec75a5dee6459f878d598dc3bd825913d98fb581fe5964061e7d14c0
      - name: gl/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/gl
          sha256: a7ede2edcbd3ea45167480026c8cd82298c0c43c321605bc20de089ff47c754d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 824
        words: 20813
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 9ae273a13e426ea14164c5ca0c28e1ed856875d7f906d041ca8c2e986cb0bcf1
      - name: gl/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/gl
          sha256: a7ede2edcbd3ea45167480026c8cd82298c0c43c321605bc20de089ff47c754d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 824
        words: 13978
        weight: 1
        licence: CC BY-SA 3.0
        sha256: e378ca125275ad50842b9e412448818c19893f6f9f3a7be2ea1156cff8bd7112
      - name: gl/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/gl
          sha256: a7ede2edcbd3ea45167480026c8cd82298c0c43c321605bc20de089ff47c754d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 824
        words: 6499
        weight: 1
        licence: CC BY 2.0 FR
        sha256: e9ef5716869c489380e0cdfa239c90f7d641df29821704158135db2e5d6966b1
      - name: gl/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/gl
          sha256: a7ede2edcbd3ea45167480026c8cd82298c0c43c321605bc20de089ff47c754d
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 824
        words: 7669
        weight: 1
        licence: CC0 1.0
        sha256: 99b1e9398fc11d5397946c344db5edea140a7ab605bbefc95e3a2433d1c17fe7
    dev_scores:
      LAS: null
    footprint:
      psegmor: 74448896
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on gl.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.34
          - 98.55
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.91
          - 99.91
  la_circse.current:
    treebank: la_circse
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 751
      words: 12388
      licence: CC BY-SA 4.0
      credit: UD_Latin-CIRCSE of UD 2.17, by Iurescia, Federica; Gamba, Federica; Cecchini, Flavio Massimiliano;
        Mambrini, Francesco; Moretti, Giovanni; Passarotti, Marco; Ruffolo, Paolo
      parts:
      - dev
      - train
      sha256: 9c8ac86e24c3fd6c89843c9cd3e21a9c53a2d45353ddff86c3761e208dcf1aa3
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020'
    dev_scores:
      LAS: 48.23
      UAS: 56.7
      UPOS: 91.09
      words: 1381
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on la_circse.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 12.9
          - 34.94
          contractions:
          - 91.18
          - 91.18
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.91
          - 99.35
          exceptions.json:
          - 100.0
          - 100.0
  la_llct.current:
    treebank: la_llct
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 7474
      words: 212367
      licence: CC BY-SA 4.0
      credit: UD_Latin-LLCT of UD harmonised r2.10/2.17, by Korkiakangas, Timo; Cecchini, Flavio Massimiliano; Passarotti,
        Marco
      parts:
      - dev
      - train
      sha256: 25c305eaf092391081403bac9e6a01822d3b543e6b3505ba78c69420ab82fa36
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020'
    dev_scores:
      LAS: 91.65
      UAS: 93.14
      UPOS: 98.88
      words: 3031
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on la_llct.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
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
  ca_ancora.current.classes.npz: a3423d972c56d8475cb2b179b123a955941ed725c78a840eeae2d17d303a961f
  ca_ancora.current.confidence.json: e2f77ff121f31e526b234c1ff14547fda02951a07e5890e54f506d13b1097711
  ca_ancora.current.dictionary.json.xz: be3f4cfbe610f7bda921239ed3994541303c8fc9f7857dda85aca3e6c1751345
  ca_ancora.current.exceptions.json: 3ec2ef569aa2cfe379b0a86458be26dd6725469e5f14f0590e2ca050fbad3062
  ca_ancora.current.labels.json.xz: e52d16a8984dcc3159129be7b474916243184c4d9389893855f62f35dd7eb656
  ca_ancora.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ca_ancora.current.prefixes.json.xz: 1aae4942c9f80f4f00299741fad8c3a314c3d35e33281c9159431d04d4f3ba02
  ca_ancora.current.refiner.json.xz: 6f9794b1462d22c67c5aaabbacd01f81cc5e31a9ed6068863ff5afa3d647fc59
  ca_ancora.current.tags.json.xz: d70b503f60d3794209df44350b64fd8c2e5bfad4115fdcd816a746990b04c4ea
  ca_ancora.current.treebank.npz: b988309a8783a07bf8d1f671ca2db0374ab1d9c33af93ce56dd10418db58b69d
  ca_ancora.current.udpipe.model: 4c26537c62c21c887e69b65eb292699d902701a0d6010d09c4694e3b9301da67
  encoder.npz: 405641b9b698fec33619a2aed6a130b4b0e2bdf3df0dc97ed52f319bcc8bb286
  gl.current.classes.npz: a85381d7332ed4d75684de8823342b114b6c1cea7448d7a5d8f230c8f288dd1a
  gl.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  gl.current.labels.json.xz: 30cca84ad5968852853df86686ad2fc40c2f02edee5c64fce0a680f244d2f167
  gl.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  gl.current.refiner.json.xz: 4c814e2bab6b154e16728f827a23ec66b4998283dcc1eb050aec772a917232cd
  gl.current.tags.json.xz: 91a38fd803c7db03fb375065d0ecc31e40f931042069ad8ac95a38f8462edcc3
  gl.current.treebank.npz: dc4804fd097027e65f2506bdb8d7c7ebcae4701b8b07868ddc776e691628e48d
  gl.current.udpipe.model: cf48ec5ea70a5aadf48574165dfef9a64ea334cce38a6ea18d5fc10bdd346707
  it_markit.current.classes.npz: 027a41f0ad8dd952b2daf2b4db653b5e5d49544b984ead2015c08af52382fa65
  it_markit.current.confidence.json: 70b4dee6b493408929787086a62beb0f321769d2e2b500c1b49df1f72270e5bb
  it_markit.current.dictionary.json.xz: ae3e72d0a0f6919248375909a11c0f9473212236f13dfa564e99a740d73553c1
  it_markit.current.exceptions.json: 1435f4198ea2e8680a637b8f98c2b13fc699b4f1fca8ae62058aaef8488c725c
  it_markit.current.labels.json.xz: 4e73475dd5eabdc3a7abe7bd027dc89f978b2e7a4a0e5145a67a04a1cba3e119
  it_markit.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  it_markit.current.prefixes.json.xz: c6e609d7d30d7f2c107729836374fea8b174c49a73bbbc0730ab628abe5c8dc4
  it_markit.current.refiner.json.xz: b70de0a16dfd759da60f324ea8c10b1eeac86032121fe8ec80ec7f277d27f01d
  it_markit.current.spacing.json: 98f42323047588dbb2f5e5a42ed101ddf8d234a3131b1ef47b9e02bb0341a5e8
  it_markit.current.tags.json.xz: 187d9ff092d182a833f7cefd96274ed4319fbc2db19f7c12d02efcff44218f07
  it_markit.current.treebank.npz: 11db3b49bf8c340077227889b787795735d42798413a3bf5594a591ff5c6a1c8
  it_markit.current.udpipe.model: 4d5e91f7ff68afbf64404ebe13e071523b272c7e80efc90e8b8b23a9b9db697a
  it_markit.current.words.npz: 5eea30c7f88f1b4f0d52c057fd675eab9c211991ea3293b3790b10474babed94
  it_old.current.classes.npz: 194bb16d30acf4663b6791d79aa01a4a13bb70cfcd386b9b52c5d4b3efa63a2b
  it_old.current.confidence.json: 92b1df3ea5185749b4ed50a137f6cc7caaee82fe86d4f88ff6f68f1093ecec9f
  it_old.current.dictionary.json.xz: 994fabbe96522613f064da74bf9134d6affa82d825e9d00ec2b367f71fe73cc5
  it_old.current.exceptions.json: 04108b9f6dd2e4ddc21cbd04403ea782bcb41943c05b5701f5c63d3f2abb0ace
  it_old.current.labels.json.xz: 6a3a0a9f2f5c52276986d955921f72d4bfd994c1772f60eb644f7f53f50e4d20
  it_old.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  it_old.current.prefixes.json.xz: aec19462088a9f14e592c33424b6e09151893c5d746b6973ed3cbf7257ee499e
  it_old.current.refiner.json.xz: 7310c272c4c8c1cda347eb95669d1147b6d8be81dc0210c668ab122e3e460e22
  it_old.current.tags.json.xz: cc488dd8c4f3e5f50a6e9013907c1469e2cbd214f3420898ab1b0a302b42a77b
  it_old.current.treebank.npz: de1f99c106ddbaeff11b7be3e2c6f78ce5fd19c210b94af27a1172c823fc6b4d
  it_old.current.udpipe.model: d4dc43e3b436c2e6c683cd8eb20ffa9b958935c4a2cdbaf76f1814993c7ad184
  it_parlamint.current.classes.npz: 402612e1b977cf4561e7026f6fe565d3c96134d7edfc51cefabde4fc4e9783a5
  it_parlamint.current.confidence.json: 696364e3537c98bf6acbb827ddae8065d5d91a9bebc806be480aded22e99c58c
  it_parlamint.current.dictionary.json.xz: 9ad1ba0dc9aec22d1e52e46f11307296ac97cd166cde0061e4747aa28ce3fdcb
  it_parlamint.current.exceptions.json: c82a9691a35544145d4fc442dc3ed58ba30a2a7f2260e5a14b44890175ea57b0
  it_parlamint.current.labels.json.xz: e4baec52fd112bfe7561a010971147934fe8c798a15a39ee7f9ee8276907dc9b
  it_parlamint.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  it_parlamint.current.prefixes.json.xz: 323a7dba3e53b86a9bbd5b1c45cb4c85a79554f35a128de8c7ebdd118cac92af
  it_parlamint.current.refiner.json.xz: 40c1d0fd69389d7935e37b27d13822e3d33f8de8a08dc8a9f9828df5b3d81907
  it_parlamint.current.tags.json.xz: 1300ef89b56a719d67bfa25bd516fe0155e7c1414d7a384d4f2c9a4e381d5c08
  it_parlamint.current.treebank.npz: 28791d54f81bf45537eb25b8161ae7a8819c813d8573193ad96277f658f58060
  it_parlamint.current.udpipe.model: 77192596930c267d8a41e90851cc4addb5551816315ea5e51c2bfdc2741d62bb
  it_twittiro.current.classes.npz: 3c2b858e775f42a382c8d101267e06609483dec040bcb8fb5248f1ed6ee88d8c
  it_twittiro.current.confidence.json: 28962514cc4cfcaf88b8a3989c36343b0aeb23ab73eb244dc184d49b863397b9
  it_twittiro.current.dictionary.json.xz: 09a5da3bc611a31745b2d46b8f67dc455a6c8aa8d7edee417dfe0a95e226840d
  it_twittiro.current.exceptions.json: 2dfbf71b44dfa926dd5e2a5a7aeffbdbcd6d5114f4251ccbbc1927f246d632e3
  it_twittiro.current.labels.json.xz: 38ce3643b0551f7ebdf019a3dcfcf435c1eb3e7c2d5bb5dcb1e80f96b282597e
  it_twittiro.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  it_twittiro.current.prefixes.json.xz: 41694e6a429148c1faec0a5142aa69079ddac3fca1acc13211db5bf314e5d2e0
  it_twittiro.current.refiner.json.xz: 0c7bf135fb1c6ca39f77189742aefab19246d7f2920c4365384f43d65ffcbed7
  it_twittiro.current.tags.json.xz: 572bde34cbae9e2c20a1b2c1eec9216eed5cb3e2719576a14342ddee3095f873
  it_twittiro.current.treebank.npz: 26f6cf768ffb6c9b8b50809d82d9bbd85f5a4c4b574944bbd15836af6e02b4c2
  it_twittiro.current.udpipe.model: b36162b12ce958ea30caf3d8fb63132d8152fab868ea5db8063b092ffceb58c0
  la_circse.current.classes.npz: d474296cdad903fb4db3faa13afec5bce1eae3d863c22dc7ac3f84987965cc34
  la_circse.current.confidence.json: 5ff71bdbaa99bd33d6df1cbd5f35122ca5aec0d785b79b4df5339a6b1bfe08db
  la_circse.current.dictionary.json.xz: 25467a633dfa595e3b7d07171f225a6037838f8a69f48981275e2d643881150e
  la_circse.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  la_circse.current.labels.json.xz: 7d897ae0b1cc2ba9762bbf83c79c094db8a2abd97bcc562c19def23495abec6f
  la_circse.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  la_circse.current.prefixes.json.xz: 24b197671a54364b7bf1c54c974802b821b95f0b3ea37e72830145632e1b5149
  la_circse.current.refiner.json.xz: 0dc6a250026e7800daf99bb59caba09661c2a162321ee56ad3cfc9ce3c1bf838
  la_circse.current.spacing.json: 43f93fedd4e249f0dd56efe224c98018dc00ab3fe7b1a504537415ed29de01c3
  la_circse.current.tags.json.xz: e834c77a02814f9bd1132e6987ea79dc8496d318689d6e3afbfc2fa3092f5118
  la_circse.current.treebank.npz: c04e53c349ef997906442cd338f135073db06c07fd8c44d1021906a76841dd6a
  la_circse.current.udpipe.model: eead31d9697e2e6c023c6470cbc0495a6c102cf306a7080701059e98a31c42b7
  la_llct.current.classes.npz: de78c1e74441334fe04e6c0e740b714a40a7acb2c81c3c6b9d943a3d45992c7a
  la_llct.current.confidence.json: 8a271d1cd82a2b7e3d215225a30045a252456414d2caaa50773aac05055362f0
  la_llct.current.dictionary.json.xz: 2427ffd7e8d1465a967dfb00c86d08f5f849eb8b5ac8738a05103dcec5387f87
  la_llct.current.exceptions.json: efa4aa3859c0bff831c12e3262021b8ce0664b71e88bbfc90ff2f3abc8ffad76
  la_llct.current.labels.json.xz: ad0dadd2e2de600ea50d54fa77e9ad200a801eec2cd95224bd3f735a39bbf7b9
  la_llct.current.marks.json: 133734bc9ac778b6092cf46e7bc7c300928b668d6d2233440e0dd3f275267b91
  la_llct.current.prefixes.json.xz: 7edbd2d146b9d1c65fdc188f111f5449f95cd3870344dc80eddff06b22ddbcbb
  la_llct.current.tags.json.xz: 40c63aa84dda30f676dfa2f55af529756db1491c72f0ed58ca9e2c42e8e7e1bc
  la_llct.current.treebank.npz: 5cb7cfe22f12a1ceec0d70a2c71b8c13b08e65ef673d57faf39b9b0257a0f4c5
  la_llct.current.udpipe.model: a6fe8b70523efe2ce38d3c1831327b7d303982637500d8085ac3a699a6363213
  lexicon.json.xz: 9fc5dabe5186b8bdb514cdcbd7b8191c84b25136345bf03d4af2e9ff4563588c
  perceptrons.npz: 8f65800125cdf5f726f65e5747b47b3a4eded0476f417e311f54a1b0fe605bfd
  refiner.npz: b3824036fd609995ce7a80fcf64c7fc06c2e137e7da3782af7f18106bb7cee81
  seen.bin: 682f62031db1d5d079b464ac7e24bd9469f0da731a816bcf2c57e4b8af4ccb50
  tagger.npz: 6efae3901a4e71621432f43d88a6e83a544df0ce0f0269864b4daddc3746ea9e
links:
  it_old.current.words.npz: it_markit.current.words.npz
  it_parlamint.current.words.npz: it_markit.current.words.npz
  it_twittiro.current.words.npz: it_markit.current.words.npz
