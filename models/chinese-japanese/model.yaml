format: 4
parser: covington
treebank: zh_gsdsimp.current
tagger: own
training_data:
  sentences: 98835
  words: 924735
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 72351744
  raw: 94371840
provenance:
  built_by: scripts/build-models --device torch-cpu chinese-japanese
treebanks:
  zh_gsdsimp.current:
    treebank: zh_gsdsimp
    conventions: current
    scripts:
    - Han
    - Latin
    - Hans
    training_data:
      sentences: 4378
      words: 108270
      licence: CC BY-SA 4.0
      credit: UD_Chinese-GSDSimp of UD 2.12/2.16, by Qi, Peng; Yasuoka, Koichi
      parts:
      - dev
      - train
      sha256: 7fee85f20070bb4099ec1c4be250f7e52a8174431306eac0d92ad44c9ba998ee
      word_list:
        name: jieba
        licence: MIT
        credit: jieba's dictionary, copyright 2013 Sun Junyi
        words: 340655
        sha256: c170589226be1082e0bc1afffca1458c3adcaa3eb996b1728bb04e6034442e3d
      sources:
      - name: zh/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/zh_gsdsimp.current
          sha256: 07ad8530c10ad65846c070f20f1889a8b362c6f5a5d3c856cc589a64e7fe1fee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 885
        words: 13489
        weight: 1
        licence: CC BY
        sha256: c457d16967e832ecc842c7bdf75f9a52352373053d444b8de1820044db6939db
      - name: zh/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/zh_gsdsimp.current
          sha256: 07ad8530c10ad65846c070f20f1889a8b362c6f5a5d3c856cc589a64e7fe1fee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1108
        words: 25129
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 3408816de48d1e67bac6a07cb640498ff1c18334372d8620a03087c3e99fa2e3
      - name: zh/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/zh_gsdsimp.current
          sha256: 07ad8530c10ad65846c070f20f1889a8b362c6f5a5d3c856cc589a64e7fe1fee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1459
        words: 41062
        weight: 1
        licence: CC0 1.0
        sha256: 0efbabd72204f7a71853a54ecec070c2101e43bb2b885d79c40a459ebcbe5885
      - name: zh/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/zh_gsdsimp.current
          sha256: 07ad8530c10ad65846c070f20f1889a8b362c6f5a5d3c856cc589a64e7fe1fee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1887
        words: 49057
        weight: 1
        licence: CC BY-SA 4.0
        sha256: d589275a8a292ea450335a3beafd2a32bce6555a2be5c2fdf4122b3f98f7ba22
      - name: zh/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/zh_gsdsimp.current
          sha256: 07ad8530c10ad65846c070f20f1889a8b362c6f5a5d3c856cc589a64e7fe1fee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2069
        words: 41465
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 73e456d6cf0a1843fae5770129487810dea6d2be3496ccf600c4849810938e99
      - name: zh/cmrc2018-questions
        credit: CMRC 2018, Cui et al. 2019
        teacher:
          model: best/zh_gsdsimp.current
          sha256: 07ad8530c10ad65846c070f20f1889a8b362c6f5a5d3c856cc589a64e7fe1fee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2439
        words: 24925
        weight: 1
        licence: CC BY-SA 4.0
        sha256: aad48bbd2bf0a73f446b66042d3ddb914ba78d842e927b25f4123ae555c0c253
      - name: zh/cmrc2018
        credit: CMRC 2018, Cui et al. 2019; Wikipedia contributors
        teacher:
          model: best/zh_gsdsimp.current
          sha256: 07ad8530c10ad65846c070f20f1889a8b362c6f5a5d3c856cc589a64e7fe1fee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2439
        words: 64715
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 7bc004eedd688a3a28c52a8fef16a71cb497cf96b53945df32ff279f0d3d5aa1
      - name: zh/commonvoice-wiki
        credit: Mozilla Common Voice; Wikipedia contributors
        teacher:
          model: best/zh_gsdsimp.current
          sha256: 07ad8530c10ad65846c070f20f1889a8b362c6f5a5d3c856cc589a64e7fe1fee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2439
        words: 26847
        weight: 1
        licence: CC0 1.0
        sha256: 8e1cc629d2b8778e36f4eb88ce96b4ada8c0660c4ffd537e5923d5b6c17660ab
      - name: zh/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/zh_gsdsimp.current
          sha256: 07ad8530c10ad65846c070f20f1889a8b362c6f5a5d3c856cc589a64e7fe1fee
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2439
        words: 20506
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 9876810ed0032d59b5fbefea385fb95ec4ffe4aa2c7d97e7fdb7ade4e8434c01
    dev_scores:
      LAS: 75.77
      UAS: 79.73
      UPOS: 92.92
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 94371840
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on zh_gsdsimp.current with spelling noise: 500 steps at size 64'
      second_stage:
        parts:
        - words
        dev_f1_without_and_with:
          words:
          - 90.17
          - 96.25
          sentences:
          - 99.58
          - 99.58
  zh_gsd.current:
    treebank: zh_gsd
    conventions: current
    scripts:
    - Han
    - Latin
    - Hant
    training_data:
      sentences: 4378
      words: 108272
      licence: CC BY-SA 4.0
      credit: UD_Chinese-GSD of UD 2.6 words + r2.12 trees/2.17, by Shen, Mo; McDonald, Ryan; Zeman, Daniel; Qi,
        Peng
      parts:
      - dev
      - train
      sha256: 39670a5a67486b72fffd0450aa6aec0115d1ffa47a44ec44b4af1028c309dd0b
      word_list:
        name: jieba, traditional
        licence: MIT; CC BY-SA 4.0
        credit: jieba's dictionary, copyright 2013 Sun Junyi; respelt by the table of wordfreq, by Robyn Speer,
          from Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more
        words: 445454
        sha256: ab24654bab0f272fa07d7f4ace7e6a2c3eb020f4cbf68fcf87fcf5d058fce8e4
      sources:
      - name: zh-Hant/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/zh_gsd.current
          sha256: 914fa2cf451360d57cb44888edbeea975b634a613a90c0001b3e93d5d4974a4e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 738
        words: 16533
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 7e961c1fc202a9956d8ccf15cbe487269e76638a3466a4b5e9204b697039e0a8
      - name: zh-Hant/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/zh_gsd.current
          sha256: 914fa2cf451360d57cb44888edbeea975b634a613a90c0001b3e93d5d4974a4e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 738
        words: 18540
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 57444841f9fb3441df0c1c2320ed19bdeded8e03efee2e3fedc232df974c7e1b
      - name: zh-Hant/drcd-questions
        credit: DRCD, Shao et al. 2018 (Delta Research Center); Wikipedia contributors
        teacher:
          model: best/zh_gsd.current
          sha256: 914fa2cf451360d57cb44888edbeea975b634a613a90c0001b3e93d5d4974a4e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 738
        words: 11405
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 52bd35cfd6c58a6fd2d80fb9b3abe36cf0a7673dd4944149a0a1364e5758d2bb
      - name: zh-Hant/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/zh_gsd.current
          sha256: 914fa2cf451360d57cb44888edbeea975b634a613a90c0001b3e93d5d4974a4e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 738
        words: 4313
        weight: 1
        licence: CC0 1.0
        sha256: 1ae3de20edf200a0f0888a60f88efce13a88405a9ac9e2a3d604629b9e555cfb
      - name: zh-Hant/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/zh_gsd.current
          sha256: 914fa2cf451360d57cb44888edbeea975b634a613a90c0001b3e93d5d4974a4e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 738
        words: 5740
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 07c421d22a9c0cf2b51b521fe0e484c6fcdb65b584401942541047099358b51d
      - name: zh-Hant/drcd
        credit: DRCD, Shao et al. 2018 (Delta Research Center); Wikipedia contributors
        teacher:
          model: best/zh_gsd.current
          sha256: 914fa2cf451360d57cb44888edbeea975b634a613a90c0001b3e93d5d4974a4e
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 738
        words: 21218
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 1f20eef1f2bc77db25ff91beda1d952f3c3af0a4531d5aa5ef9f4949bcda3af2
    dev_scores:
      LAS: 74.58
      UAS: 78.86
      UPOS: 92.95
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 94371840
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on zh_gsd.current with spelling noise: 500 steps at size 64'
      second_stage:
        parts:
        - words
        - sentences
        dev_f1_without_and_with:
          words:
          - 90.26
          - 96.35
          sentences:
          - 99.16
          - 99.58
  lzh_kyoto.current:
    treebank: lzh_kyoto
    conventions: current
    scripts:
    - Han
    - Hant
    training_data:
      sentences: 75305
      words: 394694
      licence: CC BY-SA 4.0
      credit: UD_Classical_Chinese-Kyoto of UD about r2.13/2.16, by Yasuoka, Koichi; Wittern, Christian; Morioka,
        Tomohiko; Ikeda, Takumi; Yamazaki, Naoki; Nikaido, Yoshihiro; Suzuki, Shingo; Moro, Shigeki; Li, Yuan; Shirasu,
        Hiroyuki; Fujita, Kazunori; its README says public domain, but its licence file CC BY-SA 4.0
      parts:
      - dev
      - train
      sha256: 35da35a19e47ab1546c71bb16c92258ed242fef7a6df19afb86a83a444f6110f
    dev_scores:
      LAS: 71.42
      UAS: 78.14
      UPOS: 90.32
      words: 3006
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 94371840
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on lzh_kyoto.current with spelling noise: 500 steps at size 64'
      second_stage:
        parts:
        - words
        - sentences
        dev_f1_without_and_with:
          words:
          - 96.08
          - 96.43
          sentences:
          - 65.13
          - 70.01
  ja_gsd.current:
    treebank: ja_gsd
    conventions: current
    scripts:
    - Hiragana
    - Han
    - Katakana
    training_data:
      sentences: 7387
      words: 176674
      licence: CC BY-SA 4.0
      credit: UD_Japanese-GSD of UD 2.9/2.18, by Omura, Mai; Miyao, Yusuke; Kanayama, Hiroshi; Matsuda, Hiroshi;
        Wakasa, Aya; Yamashita, Kayo; Asahara, Masayuki; Tanaka, Takaaki; Murawaki, Yugo; Matsumoto, Yuji; Mori,
        Shinsuke; Uematsu, Sumire; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
      parts:
      - dev
      - train
      sha256: 9a869f44fdf9bafc1a914e3865ff838ed801c244ad1a2ed3f1933ee880a5f183
      word_list:
        name: UniDic
        licence: BSD-3-Clause
        credit: UniDic 2.1.2, copyright 2011-2013 The UniDic Consortium
        words: 570018
        sha256: ede1c5fe65ddfe4a972728516e7d91edc623a75d31a9b3840e21149ec43ca0cb
      dictionary:
        name: UniDic
        licence: BSD-3-Clause
        credit: 'UniDic (BSD-3-Clause): UniDic 2.1.2, copyright 2011-2013 The UniDic Consortium'
      sources:
      - name: ja/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/ja_gsd.current
          sha256: 2e163c8266722557a321d2c066014485f96bbaa4a10fc58ad6898c498145ea1b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 693
        words: 13788
        weight: 1
        licence: CC BY
        sha256: 2c8de9e43edd671a8d6b66fa4dab5fafb80e16f7f5454d46d49d6a754da8040a
      - name: ja/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ja_gsd.current
          sha256: 2e163c8266722557a321d2c066014485f96bbaa4a10fc58ad6898c498145ea1b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 693
        words: 20725
        weight: 1
        licence: CC BY-SA 4.0
        sha256: b1916dd38a488cbe707dd8b6773a6f2cd6ceff8ef9499b87d35d830f6963611b
      - name: ja/jsquad-questions
        credit: JGLUE, Kurihara, Kawahara and Shibata 2022; Wikipedia contributors
        teacher:
          model: best/ja_gsd.current
          sha256: 2e163c8266722557a321d2c066014485f96bbaa4a10fc58ad6898c498145ea1b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 693
        words: 12223
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 09318bc31a1057aef189d057bf67aa1858abd6592dc068164816dc0ba933daad
      - name: ja/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ja_gsd.current
          sha256: 2e163c8266722557a321d2c066014485f96bbaa4a10fc58ad6898c498145ea1b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 693
        words: 21772
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 888daf43bbc8ee9a68eee6886484a7fd995f83b086f5d640aca2ffaf3c346d23
      - name: ja/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ja_gsd.current
          sha256: 2e163c8266722557a321d2c066014485f96bbaa4a10fc58ad6898c498145ea1b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 693
        words: 11011
        weight: 1
        licence: CC0 1.0
        sha256: 5c43bf08eb8e47cb2035e00de278107c98fb0c93ecb723d7c2ce9613633bda1f
      - name: ja/wikipedia
        credit: Wikipedia contributors (dump of 2023)
        teacher:
          model: best/ja_gsd.current
          sha256: 2e163c8266722557a321d2c066014485f96bbaa4a10fc58ad6898c498145ea1b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 693
        words: 25533
        weight: 1
        licence: CC BY-SA 3.0
        sha256: f7aed2e57815881021800b51c8fa8fc8403f5cb037227b1872c121aa97324aa5
      - name: ja/jsquad
        credit: JGLUE, Kurihara, Kawahara and Shibata 2022; Wikipedia contributors
        teacher:
          model: best/ja_gsd.current
          sha256: 2e163c8266722557a321d2c066014485f96bbaa4a10fc58ad6898c498145ea1b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 693
        words: 24089
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 2f8ff7eaf70fe62a67724a5b299a2c8fcc6b143d4612a9ce2f86c39af4bc9607
      - name: ja/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/ja_gsd.current
          sha256: 2e163c8266722557a321d2c066014485f96bbaa4a10fc58ad6898c498145ea1b
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 693
        words: 7638
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 8fa7170d2547a4d50a5af92aabbdf71281e644c94e1e1a58741892dd89cb17d3
    dev_scores:
      LAS: 91.47
      UAS: 93.83
      UPOS: 96.18
      words: 3014
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 94371840
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ja_gsd.current with spelling noise: 500 steps at size 64'
      second_stage:
        parts:
        - words
        dev_f1_without_and_with:
          words:
          - 94.9
          - 98.69
          sentences:
          - 100.0
          - 100.0
  ja_gsdluw.current:
    treebank: ja_gsdluw
    conventions: current
    scripts:
    - Hiragana
    - Han
    - Katakana
    training_data:
      sentences: 7387
      words: 136825
      licence: CC BY-SA 4.0
      credit: UD_Japanese-GSDLUW of UD 2.9/2.18, by Omura, Mai; Miyao, Yusuke; Kanayama, Hiroshi; Matsuda, Hiroshi;
        Wakasa, Aya; Yamashita, Kayo; Asahara, Masayuki; Tanaka, Takaaki; Murawaki, Yugo; Matsumoto, Yuji; Mori,
        Shinsuke; Uematsu, Sumire; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
      parts:
      - dev
      - train
      sha256: 3c0a154a89c2764a831a41499b7f305b73d3f22a9f9e96f7370dea26279bb6cc
      word_list:
        name: UniDic
        licence: BSD-3-Clause
        credit: UniDic 2.1.2, copyright 2011-2013 The UniDic Consortium
        words: 570018
        sha256: ede1c5fe65ddfe4a972728516e7d91edc623a75d31a9b3840e21149ec43ca0cb
      dictionary:
        name: UniDic
        licence: BSD-3-Clause
        credit: 'UniDic (BSD-3-Clause): UniDic 2.1.2, copyright 2011-2013 The UniDic Consortium'
    dev_scores:
      LAS: 91.5
      UAS: 94.24
      UPOS: 95.93
      words: 3001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 94371840
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ja_gsdluw.current with spelling noise: 500 steps at size 64'
      second_stage:
        parts:
        - words
        dev_f1_without_and_with:
          words:
          - 95.62
          - 97.31
          sentences:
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
  max_words: 14000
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
  second_stage_epochs: 5
  balance: 0.25
seed: 1
files:
  encoder.npz: 76b102e76b1c505b90a61ffffff5972acf4a667e1ad6d76482adeed53d883b5e
  ja_gsd.current.classes.npz: 8450d891dfb12369d5e9474d58890511bf186d91b4576dfa39251e3758615d16
  ja_gsd.current.confidence.json: 0a4a554a41423038e392459a944d487ef70e34906178934cf42b3e6d40902324
  ja_gsd.current.dictionary.json.xz: e1ee9e92a559a26cab9323b9ee0b9c7587cb8af80426c132ff864f0728b5c21c
  ja_gsd.current.labels.json.xz: 4a6f67ec12aa95c43512b43c6c06d0a6976971b8493709715028d84d5a8dc9b5
  ja_gsd.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ja_gsd.current.refiner.json.xz: e23bc6a64b78e3f15d6eab36d6ea8584e22af3401e610d0ed992c4cf66bfd50c
  ja_gsd.current.tags.json.xz: 9e64bf1f5c9222d32512313fee47420bc8e94be536d7deca21f5528252935896
  ja_gsd.current.treebank.npz: 6cdb501f3cad15b25380878bad5217844c615680acad15b8ddd2aad22f205484
  ja_gsd.current.udpipe.model: 897f3129cb7fe0fc042ebae5bdbbc3f513a0738643dc84ca7b9cbcda1de93de0
  ja_gsd.current.words.npz: 16ed759ace6d6d362e8ebc5c1dd9180c31a0104044cf46603fd447f613c13e43
  ja_gsdluw.current.classes.npz: 80ab3deed60297570e6be999119714dc447d90965a8697d94d49a01f30b5ba66
  ja_gsdluw.current.confidence.json: 51a0af45ad5a325e232b7f5599220fa62bcf75a212a88fb9c439a4eba808df76
  ja_gsdluw.current.dictionary.json.xz: f8855bd50e6d42b769f5a2419d080ec1aa9769763600be2dffda03a46e403e57
  ja_gsdluw.current.labels.json.xz: b4532b65f56992708af5dd2f92289e3088f3107eda61d762ecef14a7d1eaf5e5
  ja_gsdluw.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ja_gsdluw.current.refiner.json.xz: 6a9b34c33ec6c338f40ef93bd3dd1166946319de8713f96666a1e97894409544
  ja_gsdluw.current.tags.json.xz: a239fbf8c8852db5077157680a23734a59e73840e1ca9e03d01e6c2cb5eb4902
  ja_gsdluw.current.treebank.npz: 46e50de7659f67c1386446f13357541e2c2ab35bb5ebbf7e54597e5fb3200d13
  ja_gsdluw.current.udpipe.model: 4743e91fc64d5da6698264dbea632f53b7cd3e28ba1fdbf14e6fcc980c57d6cf
  lexicon.json.xz: 7d21c7197ff1c47a6610bae67d7032de1a5389c66e391a05bc05c264ec0926cf
  lzh_kyoto.current.classes.npz: 6aa68821da325631357bfbd09ced5b76a76ec73b2d5f075b24750b046d3d0dc8
  lzh_kyoto.current.confidence.json: d3a7a7eac38a227bc461b0d40c592c4b7095856c7f1c831cbe361da0891eb2de
  lzh_kyoto.current.labels.json.xz: 315d329539a2b3d23a55a82d5d0a0d51af7b509600418a9c4ded0a25acb5a9cc
  lzh_kyoto.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  lzh_kyoto.current.refiner.json.xz: d09245f6390b7bf5a8d93060c633f114042b1ae77ccd85c33f1cd8f1937a8933
  lzh_kyoto.current.tags.json.xz: 0e69ae3443fda8ff63bf73aab16afd0e5ff058cbb9e728d1fb1ee1f77522ce61
  lzh_kyoto.current.treebank.npz: abaa95fd40554ca2682f2db1a6075d6999e458f47d4e2b77b37df3304875b5c2
  lzh_kyoto.current.udpipe.model: 911e8346364409a41b8e7842bd12c637844b9f5e06ad818be7fe76907918cbca
  perceptrons.npz: bf001fe9f21113447134b7d16f5b21053fc3e5fbf8f49a59f77fc637c58b8738
  refiner.npz: 3648e9ad59fa2b1872752547124a11d14600e95d141b6683d1f619b9d427468b
  seen.bin: 55d9d6ae12faf07e8a0ccd1672d9efc51f43ef481df4daefbc1400a6dfd5dd41
  tagger.npz: f1ad47d64d258730e78dee8fc55455e7a6e45692866d60e2b4db3abd3e616b5d
  zh_gsd.current.classes.npz: 1cc8c7320262efdae5292a1a10db0ee5749172ba3ecb388da96786479ef72108
  zh_gsd.current.confidence.json: 11afe64d9a7c617ff9fb8cc52b8ce677c4491d59db393b7d94ad9e9812039f66
  zh_gsd.current.labels.json.xz: 55f8c6e76e4812e3937f2a53c76b0070e8768a29214731fd0fecf314fb6e85a6
  zh_gsd.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  zh_gsd.current.refiner.json.xz: f1ed290952d5c3d4944950c824396d6b3718126b86f933a00b92b2d31b98b7f7
  zh_gsd.current.tags.json.xz: af68cd2a40e8db747030d3215b45ed9d262b3e8b7e0e136034b12f51de0b1477
  zh_gsd.current.treebank.npz: 607815ab37111e576a1a68226c0866445dd64815ea4d840d7e3433cb0596d6ae
  zh_gsd.current.udpipe.model: b0d7f2fe21a7154654d1c129eb876e20713078757de4626a4f6991e86756c63a
  zh_gsd.current.words.npz: 02c9d21b4c9b5a3acb683d11fb014d12677700f3b6e57ef28aef48fcb66150f8
  zh_gsdsimp.current.classes.npz: d3281b9ffa18c6ad75ec6465111bf52732feb59558b193f9a43610ff8b20986b
  zh_gsdsimp.current.confidence.json: 0a2077073e5c591bba432c424bb7e058c9741cc068dece0dd60b245dbb5544de
  zh_gsdsimp.current.labels.json.xz: d137b8f8da38449df027da302eccffe1b2b803d654f6daabd7318d1de0f9e315
  zh_gsdsimp.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  zh_gsdsimp.current.refiner.json.xz: e96a821924391791042edb7950e480ca8950d9ae348658bbd768c832cdef4a1d
  zh_gsdsimp.current.tags.json.xz: d4cd86e059f87e3ab6bfc2ebff3a54b50ec126ab69c15b21392a139121f0f872
  zh_gsdsimp.current.treebank.npz: f73c4ca673faddce115335c6a1e7bf83564a96ac0667e72eeedbf07b20c328dc
  zh_gsdsimp.current.udpipe.model: f9c65ce5e0b24b6211b146191dc2d97ff1e6cf09bfee3bbd691976530538c205
  zh_gsdsimp.current.words.npz: 7eea5ef40fe564f4f1eacc35969763eeef3d623bd80c03a69ba73843719c40ec
links:
  ja_gsdluw.current.words.npz: ja_gsd.current.words.npz
