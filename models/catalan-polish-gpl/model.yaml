format: 4
parser: covington
treebank: ca
tagger: own
training_data:
  sentences: 18793
  words: 220494
  licence: GNU GPL 3.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 72351744
  raw: 74448896
provenance:
  built_by: scripts/build-models --device torch-cpu catalan-polish-gpl
treebanks:
  ca:
    treebank: ca
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1572
      words: 51858
      licence: GNU GPL 3.0
      credit: UD_Catalan-AnCora of UD 2.0, by Martínez Alonso, Héctor; Pascual, Elena; Zeman, Daniel
      parts:
      - dev
      sha256: d36f12a711000fab1f04f0cae4af45dd6b8ba0bfdadd5903abfcc62a27f94ccb
      dictionary:
        name: BSC's Catalan tables
        licence: CC0
        credit: 'BSC''s Catalan tables (CC0): Barcelona Supercomputing Center, through spacy-lookups-data'
      sources:
      - name: ca/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best-gpl/ca
          sha256: 6cc23b48f2cb2c8878bd4d60592e1464e915cbb7e89eb7d539fe2dd6f699ef5e
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1137
        words: 28236
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 76f9f8092a6a622f6a31f1b4981fa12cf5a6f94eeea1c4ca5e16e2e716e891c6
      - name: ca/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best-gpl/ca
          sha256: 6cc23b48f2cb2c8878bd4d60592e1464e915cbb7e89eb7d539fe2dd6f699ef5e
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1971
        words: 55181
        weight: 1
        licence: CC BY-SA 4.0
        sha256: a69180a96561897beff36fb1fdfd87e8af0df960ddd742b4eebbd8a9f6af6b74
      - name: ca/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-gpl/ca
          sha256: 6cc23b48f2cb2c8878bd4d60592e1464e915cbb7e89eb7d539fe2dd6f699ef5e
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4274
        words: 35252
        weight: 1
        licence: CC BY 2.0 FR
        sha256: cd7309e7604ad337d489effad9ad2e1141a0487519da16a22306cbb0c96c8057
      - name: ca/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-gpl/ca
          sha256: 6cc23b48f2cb2c8878bd4d60592e1464e915cbb7e89eb7d539fe2dd6f699ef5e
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4274
        words: 47485
        weight: 1
        licence: CC0 1.0
        sha256: 86046b57cb06a859b8e387d8b8ce78bf77b1d2541ce094e2af012bcea27d82f0
    dev_scores:
      LAS: 84.1
      UAS: 87.69
      UPOS: 97.57
      words: 3006
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ca with spelling noise: 500 steps at size 24'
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
          - 99.9
          - 99.95
          exceptions.json:
          - 99.95
          - 99.95
  es_ancora:
    treebank: es_ancora
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1445
      words: 46588
      licence: GNU GPL 3.0
      credit: UD_Spanish-AnCora of UD 2.0, by Martínez Alonso, Héctor; Zeman, Daniel
      parts:
      - dev
      sha256: 3ab95a42d4612fbb286df0aff3c81d05f9ef5375fe6f31dd2991fa8d948e98ba
      word_list:
        name: wordfreq
        licence: CC BY-SA 4.0
        credit: wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds
          Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert and others, and more
        words: 200000
        sha256: 5f41b796d7cb76dbb3b9ad6304c4a0f3cb10a9766c8e5432145f73223415f1ad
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
          model: best-gpl/es_ancora
          sha256: dbd7cf40f9bc1dd5c4255dba5b75c3c2fbe31f3e99266d6f74f1bac2ba5f9a9b
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 821
        words: 10099
        weight: 1
        licence: CC BY
        sha256: 96fe5c5a7d7ff4726a306e618116910b314cdf8014159b5fcffe101daee378d5
      - name: es/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best-gpl/es_ancora
          sha256: dbd7cf40f9bc1dd5c4255dba5b75c3c2fbe31f3e99266d6f74f1bac2ba5f9a9b
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1147
        words: 29371
        weight: 1
        licence: CC BY-SA 4.0
        sha256: db31e0a27fa6810cd92828eb3d4d91d255ae0335fa9519f49419dc7c434bdf16
      - name: es/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best-gpl/es_ancora
          sha256: dbd7cf40f9bc1dd5c4255dba5b75c3c2fbe31f3e99266d6f74f1bac2ba5f9a9b
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1631
        words: 45035
        weight: 1
        licence: CC BY-SA 4.0
        sha256: f5368181e5e83a5ccc8a3d7c6f4cddaaa7f2bccec89cd1f0e3bf63de20050048
      - name: es/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best-gpl/es_ancora
          sha256: dbd7cf40f9bc1dd5c4255dba5b75c3c2fbe31f3e99266d6f74f1bac2ba5f9a9b
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1631
        words: 36359
        weight: 1
        licence: CC BY-SA 4.0
        sha256: b244e9d6c5fa6e72a90537d330a456ae6e409a772cc1a7fb654409b471cb1214
      - name: es/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-gpl/es_ancora
          sha256: dbd7cf40f9bc1dd5c4255dba5b75c3c2fbe31f3e99266d6f74f1bac2ba5f9a9b
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1631
        words: 14769
        weight: 1
        licence: CC0 1.0
        sha256: 7c2868ee8fe465fd73648b704e332148d6ce30c04166d15868fc962fb3a0ef96
      - name: es/eltec
        credit: ELTeC-spa, COST Action Distant Reading (CA16204)
        teacher:
          model: best-gpl/es_ancora
          sha256: dbd7cf40f9bc1dd5c4255dba5b75c3c2fbe31f3e99266d6f74f1bac2ba5f9a9b
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1631
        words: 36799
        weight: 1
        licence: public domain
        sha256: 0b7615756e1f1152662b90f0e6969b64b2f616d3e4f08d8e29089fab4fd7b337
      - name: es/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-gpl/es_ancora
          sha256: dbd7cf40f9bc1dd5c4255dba5b75c3c2fbe31f3e99266d6f74f1bac2ba5f9a9b
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1631
        words: 13043
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 43a8090510ce63a375883d337951bed60d897bd19afaeb2240cb84e36b2e0796
    dev_scores:
      LAS: 87.32
      UAS: 90.21
      UPOS: 97.94
      words: 3004
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on es_ancora with spelling noise: 500 steps at size 24'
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
          - 99.97
          - 100.0
          exceptions.json:
          - 100.0
          - 100.0
  pl:
    treebank: pl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 786
      words: 7965
      licence: GNU GPL 3.0
      credit: UD_Polish-PDB of UD 2.0, by Zeman, Daniel; Mašek, Jan; Rosa, Rudolf
      parts:
      - dev
      sha256: e45821e0d2070f8c52e12bf49fd7a12b5ff1479ee0ff6c3072bad3a40f748d65
      dictionary:
        name: Morfeusz's dictionaries
        licence: BSD-2-Clause
        credit: 'Morfeusz''s dictionaries (BSD-2-Clause): Zygmunt Saloni, Marcin Woliński and others, through spacy-lookups-data'
      sources:
      - name: pl/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best-gpl/pl
          sha256: 1d846abe1532a36e1670e67b66bfc8b30ca8c35860267eca9fa25a03eafa8ac2
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 733
        words: 8031
        weight: 1
        licence: CC BY
        sha256: a4405f25982a95b5457b6b7a61df15960e279ee847eb7c39056ccd526aa63f80
      - name: pl/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best-gpl/pl
          sha256: 1d846abe1532a36e1670e67b66bfc8b30ca8c35860267eca9fa25a03eafa8ac2
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 768
        words: 12327
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 5743983c502825c2da72d01fa5da85fe80fc7886cd2c3a7c95f3194b9b70c88c
      - name: pl/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best-gpl/pl
          sha256: 1d846abe1532a36e1670e67b66bfc8b30ca8c35860267eca9fa25a03eafa8ac2
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1130
        words: 22642
        weight: 1
        licence: CC BY-SA 4.0
        sha256: fa2fadc5edba1499cfe7605dd60c6127a873a3d2857a72d82f52b7c6dccc3d38
      - name: pl/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best-gpl/pl
          sha256: 1d846abe1532a36e1670e67b66bfc8b30ca8c35860267eca9fa25a03eafa8ac2
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1766
        words: 40903
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 55e21d19dca38c7f0df2c2cb89da7732bf7bf5b69189968064781afff9374c82
      - name: pl/exams-wikipedia
        credit: EXAMS, Hardalov et al. 2020; Wikipedia contributors
        teacher:
          model: best-gpl/pl
          sha256: 1d846abe1532a36e1670e67b66bfc8b30ca8c35860267eca9fa25a03eafa8ac2
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1766
        words: 29534
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 88fcfc08f99958f76a78cd6dc2480d5b259969918cec72d8d2b0b8ec34d246e6
      - name: pl/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best-gpl/pl
          sha256: 1d846abe1532a36e1670e67b66bfc8b30ca8c35860267eca9fa25a03eafa8ac2
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1766
        words: 16285
        weight: 1
        licence: CC0 1.0
        sha256: 56588934d8cfb1eccae2e783cda26a9856e59dfb5b785262a80b1ea047b78ec0
      - name: pl/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best-gpl/pl
          sha256: 1d846abe1532a36e1670e67b66bfc8b30ca8c35860267eca9fa25a03eafa8ac2
          licence: GNU GPL 3.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1766
        words: 12201
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 31e4be5d2841dcd72c56f1a0ab9fdc87158156ff0c4c8f394b8a2e2bfa225c98
    dev_scores:
      LAS: 86.74
      UAS: 92.16
      UPOS: 98.16
      words: 1033
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on pl with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 84.62
          - 84.62
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.27
          - 99.32
          exceptions.json:
          - 100.0
          - 100.0
  pl_lfg.current:
    treebank: pl_lfg
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 14990
      words: 114083
      licence: GNU GPL 3.0
      credit: UD_Polish-LFG of UD 2.16, by Patejuk, Agnieszka; Przepiórkowski, Adam
      parts:
      - dev
      - train
      sha256: 350490256f200c95bdc4f87652c7f1ca18dbd3eaf952e403d66bc9004473bd76
      dictionary:
        name: Morfeusz's dictionaries
        licence: BSD-2-Clause
        credit: 'Morfeusz''s dictionaries (BSD-2-Clause): Zygmunt Saloni, Marcin Woliński and others, through spacy-lookups-data'
    dev_scores:
      LAS: 93.23
      UAS: 95.1
      UPOS: 98.17
      words: 3000
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on pl_lfg.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.87
          - 99.87
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.75
          - 99.75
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
  ca.classes.npz: a84c399e2f7674a003e25e71bdb921baaf554d88b6df4eee3467e5646a22e676
  ca.confidence.json: 7a2cdb54d1786173e993fa3cb5315aca66437088d8d9be838bed73ae10d6ead8
  ca.dictionary.json.xz: 1c4f94cd6a30f801b0402b30a216533d94f09167800cd82ca9d69f379d0e4138
  ca.exceptions.json: f089f6bb6301a520182d2549997b856f2dc8a289ceb0c734a91e9de402ba6dbe
  ca.labels.json.xz: b5c7f14700f8913b328459c47bfebf128fe0af8836b80fe4da2edbe32acb9bcc
  ca.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ca.prefixes.json.xz: 488b409097cb7d105c6a955c4a713c0261ce640b3e419a069f4a30e45ad7e147
  ca.tags.json.xz: a5cd9105f601af312cda7172359b6b155236e5e8ab086ff6432538090655e811
  ca.treebank.npz: c21f4e08f16af582fe831d834514e652b215e3be939debf4d538abb4cabbf58a
  ca.udpipe.model: 823ba12eb9ed8a654891606c244357df4465703c01c71402b413bd064f583c5a
  encoder.npz: b08f05a025d94ca8568bac44504c8ca229f3bbc6e763486a8ff1fe4b516b72ed
  es_ancora.classes.npz: f403dc5e575638e0ed1852a8b1d2f75eae4e67b285b64a8b5e43053b304cf73d
  es_ancora.confidence.json: 37fb4dc76772883842344b045874b8a4aafaad1b189c5ee9aee59f2a7aa8bc03
  es_ancora.dictionary.json.xz: ce3c2b4d487d6f94c92c76cf64866d53017700994e00f4bd0d3e096528392b1b
  es_ancora.exceptions.json: 613914bd3ac0a2ac6e8d6ba4615ac4bf911e734e89da2a7edb2ee7a287c632ee
  es_ancora.labels.json.xz: bddb356c86f6dff234fbd677772eb219aa40d6d9c521b671777804ecbc97b140
  es_ancora.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  es_ancora.prefixes.json.xz: 28448a55377feddcad25d8c6e099dd721c2e9791cd991009625da0764c507dc6
  es_ancora.tags.json.xz: 0d38f81e0acfd56e4d3244e7743e708acfd558b4625a08de8725305ddefa8c32
  es_ancora.treebank.npz: 85a8019dd7383490a8552afe1d8482ce490c64d21d1e1d05fa49ed89a57740d4
  es_ancora.udpipe.model: 8aec1beb8ef0a7e2caf3732a2c5c7de43b6277ba8c77af7e6d77ec35b9409347
  es_ancora.words.npz: 5f41b796d7cb76dbb3b9ad6304c4a0f3cb10a9766c8e5432145f73223415f1ad
  lexicon.json.xz: 1b7bc3a9b56a8acd64f072aa824adb81a8124c9fca5c85b76bfdfa6280d5fae4
  perceptrons.npz: 49c3ed6695f487c0d0ee5317b948de95dfba7d53448be7e6a9c8cfca6f723c95
  pl.classes.npz: 29c87c344066b8833c191f1e990dbdf2c289938b4438fcb6f466c748237a3d11
  pl.confidence.json: 31ee60921ba8425ad33e7f28775154942fd1a4ffe96b7107ffc40cbf1d07a381
  pl.dictionary.json.xz: 158b14397540df396c50e2c86581246ff9ecd5235de1178b6b123ac9d508d578
  pl.exceptions.json: 7358afdf63db0a5db51748654c0724f5439adff95fb6ee9c86a9ffd8506421bd
  pl.labels.json.xz: d0917b92a421836c25811bce737f583fbd04549eca698c8b958888d0ef5cb6c5
  pl.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  pl.prefixes.json.xz: 0ce245066436fbd21bdab5c5e01dc70dc9bab76d23d4cf78c5f209dc65478e5e
  pl.tags.json.xz: c401a8c57aeea14a50aeda4f535d3882203356b12e49eba8e1809dd4ad7d62d4
  pl.treebank.npz: 499bbe3999a615832a5eaba5b9522ec094c369fb6f11694e4691f58a17c08a0f
  pl.udpipe.model: 12bed8faf37477f58294a32b0f8457c1a16555781118d62ff5e10cb17470f72a
  pl_lfg.current.classes.npz: 69870d8116c91a226722f6fdd41fccaf35e7323764e1ccb89448922eff6d852e
  pl_lfg.current.confidence.json: b040ed6d4be278d6d7147426539ea7819491015e930d11a11778017df2792600
  pl_lfg.current.dictionary.json.xz: da0e3faea526ec84376c101a20d4521009f9e37af435ca712953563ee8eb84cd
  pl_lfg.current.exceptions.json: c63d7c13d3a7d54b50832c8a372f9c2caecd20099f8d5bf32caaada1287c5227
  pl_lfg.current.labels.json.xz: 7ce0d51db41eb9824b09884401a31192f498afc2602e8a400a5d49544614a01c
  pl_lfg.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  pl_lfg.current.tags.json.xz: d7fba3c2d9f2b027029ff4c10a5967017e81dfac3610172fa9062701f47b26f0
  pl_lfg.current.treebank.npz: 11dc496798e801bba74b649b9eac8af497cd0edd7faebcd5cf5009c15f7f9180
  pl_lfg.current.udpipe.model: 535ea157226339e7b7132ba9afe2eda7e9e492abd4e8ea501648f2186447b697
  seen.bin: 9596b09b3018a34a34dbe709d02e0e87bcef252a3dc9256a630688033592ebf6
  tagger.npz: 48164c0718cd1ddfb2a2b6f03c76b47dfc91d17f668a77cd5ea69777bee7f61d
