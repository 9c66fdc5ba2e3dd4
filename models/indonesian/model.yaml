format: 4
parser: covington
treebank: id_gsd.current
tagger: own
training_data:
  sentences: 8735
  words: 190505
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 72351744
  raw: 83886080
provenance:
  built_by: scripts/build-models --device torch-cpu indonesian
treebanks:
  id_gsd.current:
    treebank: id_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 4900
      words: 107218
      licence: CC BY-SA 4.0
      credit: UD_Indonesian-GSD of UD 2.15/2.17, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Larasati, Septina
        Dian; Alfina, Ika
      parts:
      - dev
      - train
      sha256: 7a5c5967a61a8c5389d71a73fbc7bf1b02028f9b3277af97a06929fdb4b9b75f
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; GNOME Documentation Project and its translators; NTREX-128, Federmann,
          Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann
          2020; TICO-19, Anastasopoulos et al. 2020; passages of TyDi QA, Clark et al. 2020 (via IDK-MRC); Wikipedia
          contributors'
      sources:
      - name: id/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/id_gsd.current
          sha256: 90cc24e6e4ea80b90614d24fe2a70213ee7bc1459d9838d4cad9d860b47d6c7b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1156
        words: 23070
        weight: 1
        licence: CC BY-SA 4.0
        sha256: e3658810ff7d55f696710da6fdaf49a8c7df943d45f052a5183ee1ffafb9f367
      - name: id/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/id_gsd.current
          sha256: 90cc24e6e4ea80b90614d24fe2a70213ee7bc1459d9838d4cad9d860b47d6c7b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1870
        words: 47722
        weight: 1
        licence: CC0 1.0
        sha256: 26a1237a377f78656cb421061006ee54ad88d248b168f819906e98b463490da4
      - name: id/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/id_gsd.current
          sha256: 90cc24e6e4ea80b90614d24fe2a70213ee7bc1459d9838d4cad9d860b47d6c7b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1976
        words: 46196
        weight: 1
        licence: CC BY-SA 4.0
        sha256: cf776eb018ac6e794b3dc4336667049fbb996679807f0802442b9336bc2798a5
      - name: id/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/id_gsd.current
          sha256: 90cc24e6e4ea80b90614d24fe2a70213ee7bc1459d9838d4cad9d860b47d6c7b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2249
        words: 33744
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 1f6d872c31ae078bf091e48238f3caa1b81e1d51d94ca32f029619591947cbf0
      - name: id/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/id_gsd.current
          sha256: 90cc24e6e4ea80b90614d24fe2a70213ee7bc1459d9838d4cad9d860b47d6c7b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2249
        words: 16719
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 99d8ab0333d8d0701847d4de0bc606e3c7360cb3b462be50d9a38e4d7f60ac77
      - name: id/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/id_gsd.current
          sha256: 90cc24e6e4ea80b90614d24fe2a70213ee7bc1459d9838d4cad9d860b47d6c7b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2249
        words: 16499
        weight: 1
        licence: CC0 1.0
        sha256: a8e6e7a6d8c300549a867b282e2e04b2bdd6eccb2edb1d0251e23e9f72398f27
      - name: id/tydiqa-wikipedia
        credit: passages of TyDi QA, Clark et al. 2020 (via IDK-MRC); Wikipedia contributors
        teacher:
          model: best/id_gsd.current
          sha256: 90cc24e6e4ea80b90614d24fe2a70213ee7bc1459d9838d4cad9d860b47d6c7b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2249
        words: 50069
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 6d5657b9ddf0d1ee2db84b98839c3b5d5d3f5de915a8ec381a007e32b046d126
    dev_scores:
      LAS: 80.5
      UAS: 87.65
      UPOS: 94.54
      words: 3021
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on id_gsd.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 95.31
          - 95.41
          contractions:
          - 93.69
          - 94.64
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.12
          - 99.52
          exceptions.json:
          - 99.8
          - 99.8
  id_csui.current:
    treebank: id_csui
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 590
      words: 16343
      licence: CC BY-SA 4.0
      credit: UD_Indonesian-CSUI of UD 2.18, by Alfina, Ika; Arwidarasti, Jessica Naraiswari; Hanifmuti, Muhammad
        Yudistira; Dinakaramani, Arawinda; Manurung, Ruli; Rashel, Fam; Luthfi, Andry
      parts:
      - train
      sha256: 58c528206002c08f89e357214271175400a77ae39a7ba21727843df1a026ca46
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; GNOME Documentation Project and its translators; NTREX-128, Federmann,
          Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann
          2020; TICO-19, Anastasopoulos et al. 2020; passages of TyDi QA, Clark et al. 2020 (via IDK-MRC); Wikipedia
          contributors'
    dev_scores:
      LAS: 79.62
      UAS: 83.41
      UPOS: 96.91
      words: 1845
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on id_csui.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 95.31
          - 95.31
          contractions:
          - 95.65
          - 95.65
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.43
          - 99.43
          exceptions.json:
          - 99.59
          - 99.59
  tl.current:
    treebank: tl
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: CC BY-SA 4.0
      credit: no treebank of this language was used
      sources:
      - name: tl/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/tl
          sha256: d8802bf63c71ad26e207482e97fd7e13d90236389c2dfdeb53b19e777735ca1e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 649
        words: 7464
        weight: 1
        licence: CC BY
        sha256: b142dc4556dc262def2ca2ae696a91dc630f9f25ba1f283c36351a17fda32234
      - name: tl/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/tl
          sha256: d8802bf63c71ad26e207482e97fd7e13d90236389c2dfdeb53b19e777735ca1e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 649
        words: 16955
        weight: 1
        licence: CC BY-SA 4.0
        sha256: a97e90cefed0d0255bcb1e7a572a5a1105207f89838ca578c741fb4970aa40c5
      - name: tl/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/tl
          sha256: d8802bf63c71ad26e207482e97fd7e13d90236389c2dfdeb53b19e777735ca1e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 649
        words: 20255
        weight: 1
        licence: CC0 1.0
        sha256: 033bd8a92ddcf7dabe9ef572b7bc932115d19c664d38b90c2ad66cfbdab7693d
      - name: tl/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/tl
          sha256: d8802bf63c71ad26e207482e97fd7e13d90236389c2dfdeb53b19e777735ca1e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 649
        words: 17373
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 1819d89e2203adb5fe1de6d82bd562a920bfdae2f44eb909f6e80d26b6a399f9
      - name: tl/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/tl
          sha256: d8802bf63c71ad26e207482e97fd7e13d90236389c2dfdeb53b19e777735ca1e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 649
        words: 4897
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 12d598688fc2ae319cbbb9e588125bbf2a8fd7697bc04588120dd23f91bcd95c
    dev_scores: {}
    footprint:
      psegmor: 72351744
      raw: 83886080
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on tl.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.71
          - 98.96
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.76
          - 99.76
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
  encoder.npz: f6d2c7b255a5e2ab51aca4156e5d9a75e7a2de42f6adb2dac8d5703bb1c7c637
  id_csui.current.classes.npz: a5d8f31790d929e534f6d575336f38e8d4b38c5d5b5eb68794f4809fd79e1f45
  id_csui.current.confidence.json: 2b97c349a1869a4e9ea78d4a47a1633528659b5a7b1be258d1718b0528da859b
  id_csui.current.dictionary.json.xz: 3dfae174ce3586b97fa95494b6febf8bfeb72977ea00074e8b0614ce271a3442
  id_csui.current.exceptions.json: f54332aaffbc49479dcaf490f6bb4204b43f12d3761d2711b9946156e902c09c
  id_csui.current.labels.json.xz: bb42f8641c78708a5f26823b5e2a444be303a0a9f674edf9c8a719701157bece
  id_csui.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  id_csui.current.prefixes.json.xz: 7b49a060cf7937420a95f06ffe31a933eae69bb96742327b0a73f3b89dffaf85
  id_csui.current.tags.json.xz: 35171236128ed031a582f7d0c630e7e536760a0a6844ccc9d56e182a29a8855a
  id_csui.current.treebank.npz: 4c082c8a698e144e7873fa226c477d4a489c45927801813b8f06e36fdfa8d186
  id_csui.current.udpipe.model: e354e6d5ed5881626c6a6f5b36d0dcee7b45f0388f2a0a0515a612cbf48e9935
  id_gsd.current.classes.npz: 2f5442004fe5c0030cd08c367655f3da1b6d0280e9f3861a6c320d28e131bb1e
  id_gsd.current.confidence.json: 5cf11a048595af25d6d777581780b8a7c4ce2182d5d8256c07cb06d8dc99d385
  id_gsd.current.dictionary.json.xz: eee1caa96366b507b3bef49ab94bc78a64e6b47b6c653210fa5d5d1bcca00215
  id_gsd.current.exceptions.json: cc620c411c76c3a16a604899f44d9f7406ca8a75cbc0eed35fb174d8710a7525
  id_gsd.current.labels.json.xz: 201d0c5c900540f7a84bdda8fd9403e2aab2be84d8ec9060ddb9731a5288a272
  id_gsd.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  id_gsd.current.prefixes.json.xz: 4383fb8bda160524aa7c1a8d1a10a06899e1887f826978d90d2c74c9dca076dd
  id_gsd.current.refiner.json.xz: 35f512e6ba894d6187e408dca06a0e060a877173f6d1b0777aebf8da0b807d75
  id_gsd.current.tags.json.xz: 79a7ce475c3ae4da3d72c935437bcbc41e2c6b0357d3b9f44702feab15819c54
  id_gsd.current.treebank.npz: 58cbe3d6363a7ad800105b17282d8936d72ae148c624a77ffcc0125f70f478ce
  id_gsd.current.udpipe.model: 91ad2b3b9357c1286e4e1876e9752cac9222c525031aaea7ffa47d508d74c939
  lexicon.json.xz: ec37066505c56a0d0a4dfd07a6a74ae43b0b599272e09b97269b7d7504631c58
  perceptrons.npz: 0c6a94a7a2512d77ec6c343f4f7d3dac62b4027b4283170db1a1c01200f39544
  refiner.npz: 2c527d2aafc2aa0f20733fab31298c7eda3de3dbb2627eb38db1cf587d155c20
  seen.bin: 3cd837dd68a7ed588d43f63c46ca378565a0a18b3cdb48225d013c69f7e43fef
  tagger.npz: fab75b1f97c298014d046c074ec11af215545c514a61c4872784b1894ef4a116
  tl.current.classes.npz: 6e7aa75374020fea4e548e68c4538d8d56bf82f1e6b4c8404f6e18edc66da915
  tl.current.exceptions.json: a8841d0913f1fe9edc7a3e78a19113dd573edac7c08fb1f9aa5816649551de4c
  tl.current.labels.json.xz: a9992003190ddf7f171a012e4ac3ca8161f7f385a6f4da5ea5248c5c2db8fc45
  tl.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  tl.current.refiner.json.xz: 15fb777d2dc636f80b1515275194aa41233aee885dbc6d9dc1190440d6717420
  tl.current.tags.json.xz: 9cadef0ed026ee685e2f2af5bca417049daac2163dd4788dfc29c0a5bdcb8a6b
  tl.current.treebank.npz: d2e2641c2994acb3b7f9c965faffd31f596d6d57e5eb6a54870695dac7130bb7
  tl.current.udpipe.model: 1ed3593742bbf2960b0c26529fdfb60c10b933b353deab47d9d96fa462482fc1
