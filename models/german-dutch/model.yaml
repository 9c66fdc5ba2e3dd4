format: 4
parser: covington
treebank: de_gsd.current
tagger: own
training_data:
  sentences: 17673
  words: 244352
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 72351744
  raw: 77594624
provenance:
  built_by: scripts/build-models --device torch-cpu german-dutch
treebanks:
  de_gsd.current:
    treebank: de_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 721
      words: 11093
      licence: CC BY-SA 4.0
      credit: UD_German-GSD of UD 2.16, by Petrov, Slav; Seeker, Wolfgang; McDonald, Ryan; Nivre, Joakim; Zeman,
        Daniel; Boyd, Adriane; Blaschke, Verena
      parts:
      - dev
      sha256: 8694c4a1559fb4e192a52266da712c24edd51843b9abbc2fa67b46e6d9d70405
      dictionary:
        name: german-nouns and ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'german-nouns (CC BY-SA 4.0): Gregor Weichbrodt, from the German Wiktionary. ablaut (MIT): copyright
          2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; Global African Storybook Project authors and translators (named
          in each story); Wikipedia contributors, via Aumiller and Gertz 2022; Klexikon contributors, via Aumiller
          and Gertz 2022; NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org),
          via the Tatoeba Challenge, Tiedemann 2020; XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
      sources:
      - name: de/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/de_gsd.current
          sha256: 474684c3e43aaf10cf39bbd67b6e9dd5a7feb64842fec0aed19c42b17de2b156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 957
        words: 11582
        weight: 1
        licence: CC BY
        sha256: 29f46097f300c91252d25c98aee7bb4a6127b6bf68644c3e9abed14ab754efb2
      - name: de/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/de_gsd.current
          sha256: 474684c3e43aaf10cf39bbd67b6e9dd5a7feb64842fec0aed19c42b17de2b156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1167
        words: 25409
        weight: 1
        licence: CC BY-SA 4.0
        sha256: f54ee3852797876f12a342200b5120915b3f5a8a08161542e82b515cdb581bcc
      - name: de/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/de_gsd.current
          sha256: 474684c3e43aaf10cf39bbd67b6e9dd5a7feb64842fec0aed19c42b17de2b156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1984
        words: 50816
        weight: 1
        licence: CC BY-SA 4.0
        sha256: de7bd4aaea95084b40e6b07568a0887578a7282c7ff48b2a6294d01d1e2c0ea7
      - name: de/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/de_gsd.current
          sha256: 474684c3e43aaf10cf39bbd67b6e9dd5a7feb64842fec0aed19c42b17de2b156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2405
        words: 46495
        weight: 1
        licence: CC BY-SA 4.0
        sha256: ef0b3a781c5929b7d24213640af0522e068b002d1b567b64817de8d8211c9883
      - name: de/klexikon
        credit: Klexikon contributors, via Aumiller and Gertz 2022
        teacher:
          model: best/de_gsd.current
          sha256: 474684c3e43aaf10cf39bbd67b6e9dd5a7feb64842fec0aed19c42b17de2b156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 6384
        words: 85503
        weight: 1
        licence: CC BY-SA
        sha256: 8783b254e42e66367cf1fdd536d0715fb11ba32de752fce08a1384ce5e71651a
      - name: de/klexikon-wiki
        credit: Wikipedia contributors, via Aumiller and Gertz 2022
        teacher:
          model: best/de_gsd.current
          sha256: 474684c3e43aaf10cf39bbd67b6e9dd5a7feb64842fec0aed19c42b17de2b156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 6384
        words: 146013
        weight: 1
        licence: CC BY-SA
        sha256: 957fa3b3569915716060ae4decc9daef91918a057f3c92606e891f9d6ecf8a4f
      - name: de/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/de_gsd.current
          sha256: 474684c3e43aaf10cf39bbd67b6e9dd5a7feb64842fec0aed19c42b17de2b156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 6384
        words: 58526
        weight: 1
        licence: CC0 1.0
        sha256: f766c0374b7b2e19418e023c1cca4bfe79d5547fdf8bec4731ee378cad1d2489
      - name: de/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/de_gsd.current
          sha256: 474684c3e43aaf10cf39bbd67b6e9dd5a7feb64842fec0aed19c42b17de2b156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 6384
        words: 52664
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 0103129a4c43fb246a3317dd1cbf56cdd5aa06cbb08ee0274a4f6c5fa98f655a
    dev_scores:
      LAS: 85.88
      UAS: 88.62
      UPOS: 96.05
      words: 1239
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 77594624
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on de_gsd.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.67
          - 99.24
          contractions:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  nl_alpino.current:
    treebank: nl_alpino
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 16417
      words: 224705
      licence: CC BY-SA 4.0
      credit: UD_Dutch-Alpino of UD 2.17 conventions/2.16, by Zeman, Daniel; Žabokrtský, Zdeněk; Bouma, Gosse; van
        Noord, Gertjan
      parts:
      - dev
      - train
      sha256: 6d375a24c97d6c1aa5801d893b7ddfff4544fbcddd686ba64282ef0e6119a197
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; Global African Storybook Project authors and translators (named
          in each story); GNOME Documentation Project and its translators; NTREX-128, Federmann, Kocmi and Xin 2022
          (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020'
      sources:
      - name: nl/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/nl_alpino.current
          sha256: e7421fbcada863ea76b12064812e57f0af6547f5052abf4be548dbec5645a272
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 115
        words: 983
        weight: 1
        licence: CC BY
        sha256: b24df4ef3a7a4979af67963209129f982a107299a19589164d3b8dd3d2ad357f
      - name: nl/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/nl_alpino.current
          sha256: e7421fbcada863ea76b12064812e57f0af6547f5052abf4be548dbec5645a272
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 804
        words: 16205
        weight: 1
        licence: CC BY-SA 4.0
        sha256: a6e080c11a0b20721e797aee5c85854541aa35c4dc5526a9f53c3c3905b59e7a
      - name: nl/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/nl_alpino.current
          sha256: e7421fbcada863ea76b12064812e57f0af6547f5052abf4be548dbec5645a272
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1274
        words: 33769
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 5afdb59507d1e3029e85b77d6da54243d6e730577f04c7b9336f6956afba7d5b
      - name: nl/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/nl_alpino.current
          sha256: e7421fbcada863ea76b12064812e57f0af6547f5052abf4be548dbec5645a272
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1548
        words: 26422
        weight: 1
        licence: CC BY-SA 3.0
        sha256: e5634c53891ed3831b484e1036b4428afd40f5d6af64c49846da08e36709517b
      - name: nl/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/nl_alpino.current
          sha256: e7421fbcada863ea76b12064812e57f0af6547f5052abf4be548dbec5645a272
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1548
        words: 12838
        weight: 1
        licence: CC0 1.0
        sha256: ceda9e704c969e0f52b061e6897eb2179d3608f885119f652b944ed6d5c6f1ce
      - name: nl/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/nl_alpino.current
          sha256: e7421fbcada863ea76b12064812e57f0af6547f5052abf4be548dbec5645a272
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1548
        words: 11671
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 98f44a338c62f2af1367196a3428fc28f5aed5672be913bc7f4499e1343b949f
    dev_scores:
      LAS: 87.57
      UAS: 91.63
      UPOS: 97.67
      words: 3000
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 77594624
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on nl_alpino.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.53
          - 98.42
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 98.95
          - 99.65
  nl:
    treebank: nl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 535
      words: 8554
      licence: CC BY-SA 4.0
      credit: UD_Dutch-Alpino of UD 2.0, by Zeman, Daniel; Žabokrtský, Zdeněk
      parts:
      - dev
      sha256: 7a413068274db002a7697159e0cafbeab15ef7fd1cbbe10aaedd2337fb9f3f57
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; Global African Storybook Project authors and translators (named
          in each story); GNOME Documentation Project and its translators; NTREX-128, Federmann, Kocmi and Xin 2022
          (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020'
      sources:
      - name: nl/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/nl
          sha256: 3fa118ac4f721a34daddaec600b22026205682c7b4912ed83eb84fd471efdcb8
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 65
        words: 616
        weight: 1
        licence: CC BY
        sha256: 9b3347d6548386b4139b8a2a1c786594e62692c2fe29a30cc9e77528b86322f3
      - name: nl/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/nl
          sha256: 3fa118ac4f721a34daddaec600b22026205682c7b4912ed83eb84fd471efdcb8
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 448
        words: 9235
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 884dfd1bb7f823c91b3b9f8d9658a7f51cc143826afe37ed2d6901c787ece209
      - name: nl/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/nl
          sha256: 3fa118ac4f721a34daddaec600b22026205682c7b4912ed83eb84fd471efdcb8
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 708
        words: 18018
        weight: 1
        licence: CC BY-SA 4.0
        sha256: d9c242bd127fa219e40aafa2f1c6bb3e176c5f59778e9f265aca01a9ba3ea1c5
      - name: nl/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/nl
          sha256: 3fa118ac4f721a34daddaec600b22026205682c7b4912ed83eb84fd471efdcb8
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 860
        words: 14164
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 8242195d40cf2bfca00818a9bd5ce992cc52a4bc6c0446ee39ef9ac14174fcc6
      - name: nl/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/nl
          sha256: 3fa118ac4f721a34daddaec600b22026205682c7b4912ed83eb84fd471efdcb8
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 860
        words: 7087
        weight: 1
        licence: CC0 1.0
        sha256: 69ed4aefa5bd7136f7fd3d1863e841f4428b5295ee65a7d56311fa5706c9fbdc
      - name: nl/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/nl
          sha256: 3fa118ac4f721a34daddaec600b22026205682c7b4912ed83eb84fd471efdcb8
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 860
        words: 6397
        weight: 1
        licence: CC BY 2.0 FR
        sha256: f7094cce1d38644086604cbec441f7d37d59991429e2bee367d38aeb2cdf99f7
    dev_scores:
      LAS: 78.26
      UAS: 83.03
      UPOS: 94.97
      words: 1173
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 77594624
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on nl with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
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
  de_gsd.current.classes.npz: 8595373c42e0f6756a520c88010c6424147eb1443c5ef8dac6f9f5467bd5bf58
  de_gsd.current.confidence.json: 11c7520f86941d77872826a8c9a71edc161a76acd1e9ffa56fef6d117daa5b52
  de_gsd.current.dictionary.json.xz: cfb25d994c0143e38ad9351ee925a7a854e9276ffe5c6aadb1ef6de227168c34
  de_gsd.current.exceptions.json: f761445f5dae8c9b27554f5908cea90f226641bd7869b24656126e2479d9ab52
  de_gsd.current.labels.json.xz: 418899829eca4bc55cd4ae1066ba0f43a0b938cf5856fb1a603f10e2429bf291
  de_gsd.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  de_gsd.current.refiner.json.xz: f59f139d0bbd73b8902214772c9b7ad8d2758a330dadbd4c9c94cc3ac6275cf5
  de_gsd.current.tags.json.xz: 7f0f88f4717582194174042ab138ef63b3624ec4d5517a2f922f304ea94e6665
  de_gsd.current.treebank.npz: 4ec461d4d6c71aba7ee9f9048d91c716e9fc2fa699f12cc4cc502094f6dd91f2
  de_gsd.current.udpipe.model: cfb641a5af8facf0d13503dd1e15e5f3f3ede03e00090f4f66df66a29185dedc
  encoder.npz: c3f39d87449569e4b2974541f3f3815717bf533118e96a936969c693ddc06b5c
  lexicon.json.xz: c6f43127f863ae926914e31f4a96ff91bb38073d4e154dde28db8e59ed59e160
  nl.classes.npz: ae92b74c26aedcbfcb2f3aeded5813f76a887a03b13905a9f3cf3f39ac9400ff
  nl.confidence.json: 78cfdc86c730a5a4bb5ce4732f24e9969d774f07916086c72aa567c05cf43b9d
  nl.dictionary.json.xz: 4df23f5a284b94b61360081a00ada348c6da38f01c20dd9b854255063753c0a7
  nl.exceptions.json: 21774ee5fb3c820817e63499e69151062be304caac7b853f9a2917f8d23ea0c4
  nl.labels.json.xz: df9a696fee68a8afe2938ae5b112147ac24fcd8387a1852c698d9b8f8c6bd03c
  nl.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  nl.tags.json.xz: 065aff373a84b0f2fa0a42f8ea4b2b117ec5129950ea11c44daa085ec786e839
  nl.treebank.npz: 28d9d14ee3f5cc62d7df73ef0906393b16f6bed92e668180cbee34aabe3c37c7
  nl.udpipe.model: 5489c98005b915a8649a76fd859883e92d5bd255edfce456ceb9f22fd92ac4c0
  nl_alpino.current.classes.npz: 077d85d61cd8ab921f2f12434e2800b0d122454c3e5b5b7aa6d83f618ea03175
  nl_alpino.current.confidence.json: 5d8c6564ca03d6efb81a1bca204c2f18764e2df08f40a46bb866d382e1f00439
  nl_alpino.current.dictionary.json.xz: cd7d12ecc080f4ccf5e48e52051a6e778dfcc1064c0bde6760f867b6c0029cbd
  nl_alpino.current.exceptions.json: 1761eafd7b957a3db03ddb4045108ed2104712bfffa570af4d2134effe38c4a8
  nl_alpino.current.labels.json.xz: 554991ed27014aa2124838d74bcb966d6ca81ece563b73013c2ae5ed5bf98d8c
  nl_alpino.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  nl_alpino.current.refiner.json.xz: ccda5d867eb31f5e18ea63b64280a55b33a525b99fc907db9066e0f8401e0ae2
  nl_alpino.current.tags.json.xz: 0ae3241cec6b389228a838c73a25b3cd08d5d5e875aeb36a2f43d88638b3f5cd
  nl_alpino.current.treebank.npz: 26f0c80ebe7b83a3481e8c4ad54fe8af5a71e806c2a76aab4cbc6ec9c7c754a2
  nl_alpino.current.udpipe.model: ddbf178baf28174d08c6a784baddf83ede9207273c0ed359e74ed4e9e72bffd1
  perceptrons.npz: 9b9464e5ed588868a715eb6d09c08d988a9bfb534b4d054cb03a6b179af59a5b
  refiner.npz: e24b2fc6abc06f07e966e7f8099aef0523d283588266a899f529b6b7e69d9ecf
  seen.bin: 3b0e4836540e3396d037c990b29d1c2ecd39db55b377babb247810add847c50e
  tagger.npz: b27a679766f866b9b440c0ffbaea4ba7a1b8a4d5fe8463405e18f8e7009adfac
