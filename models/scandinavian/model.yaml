format: 4
parser: covington
treebank: sv_talbanken.current
tagger: own
training_data:
  sentences: 41093
  words: 683462
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 72351744
  raw: 76546048
provenance:
  built_by: scripts/build-models --device torch-cpu scandinavian
treebanks:
  sv_talbanken.current:
    treebank: sv_talbanken
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 4645
      words: 73400
      licence: CC BY-SA 4.0
      credit: UD_Swedish-Talbanken of UD 2.13/2.17, by Nivre, Joakim; Smith, Aaron; Norrman, Victor
      parts:
      - dev
      - train
      sha256: c4bdab84184b08abeacb9f653f73b289cecd6549f5e3ac623cfce84b9aadeddd
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; Global African Storybook Project authors and translators (named
          in each story); GNOME Documentation Project and its translators; NTREX-128, Federmann, Kocmi and Xin 2022
          (Microsoft); SweFAQ, SuperLim 2 (Språkbanken Text); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020'
      sources:
      - name: sv/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/sv_talbanken.current
          sha256: b16cd9d8da44178d990d00a73f6f72e89ab129f625ce682d9d74b6903cd1a287
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 600
        words: 6677
        weight: 1
        licence: CC BY
        sha256: 47a93cb3e13fe537a8b16a9180602c82ecf8c63fabe61bd0cca5a173a5335d06
      - name: sv/swefaq
        credit: SweFAQ, SuperLim 2 (Språkbanken Text)
        teacher:
          model: best/sv_talbanken.current
          sha256: b16cd9d8da44178d990d00a73f6f72e89ab129f625ce682d9d74b6903cd1a287
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 792
        words: 12835
        weight: 1
        licence: CC BY 4.0
        sha256: 371e565ca1096a6901fa2daa6528f70344d238b6095ce480a8dd54eb3fa0ab87
      - name: sv/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/sv_talbanken.current
          sha256: b16cd9d8da44178d990d00a73f6f72e89ab129f625ce682d9d74b6903cd1a287
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 888
        words: 17307
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 30d247a03fb90506f0c2d3bf9ca73a16d2093e495bfa6f8911639f1b64ff4e74
      - name: sv/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/sv_talbanken.current
          sha256: b16cd9d8da44178d990d00a73f6f72e89ab129f625ce682d9d74b6903cd1a287
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1584
        words: 35626
        weight: 1
        licence: CC BY-SA 4.0
        sha256: f963402280baccb565952895284c46a4cecfc3fa8596743db24f5a698b75c9d9
      - name: sv/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/sv_talbanken.current
          sha256: b16cd9d8da44178d990d00a73f6f72e89ab129f625ce682d9d74b6903cd1a287
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2743
        words: 41394
        weight: 1
        licence: CC BY-SA 3.0
        sha256: bcac3dd9f7fbd244308009b76c8bab22106cdf6c48ddc5569538714aeec1968a
      - name: sv/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/sv_talbanken.current
          sha256: b16cd9d8da44178d990d00a73f6f72e89ab129f625ce682d9d74b6903cd1a287
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4406
        words: 37303
        weight: 1
        licence: CC0 1.0
        sha256: a88703c1dc53f6d3272d8daa97eae9b344f2add80c69904163573c2b111a604a
      - name: sv/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/sv_talbanken.current
          sha256: b16cd9d8da44178d990d00a73f6f72e89ab129f625ce682d9d74b6903cd1a287
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4406
        words: 29957
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 8c5ff7a9c0fb1695a56e1f1e628fcad78370098431bdb3cb6890826a12b365e0
    dev_scores:
      LAS: 84.04
      UAS: 87.99
      UPOS: 96.97
      words: 3032
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 76546048
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sv_talbanken.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.52
          - 98.74
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.9
          - 99.95
  sv:
    treebank: sv
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 347
      words: 6765
      licence: CC BY-SA 4.0
      credit: UD_Swedish-Talbanken of UD 2.0, by Nivre, Joakim; Smith, Aaron
      parts:
      - dev
      sha256: 1bfba6d4af61bd4b99e2264a3f9b85732ec8882b30a5f5eba478433cc0c01f03
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; Global African Storybook Project authors and translators (named
          in each story); GNOME Documentation Project and its translators; NTREX-128, Federmann, Kocmi and Xin 2022
          (Microsoft); SweFAQ, SuperLim 2 (Språkbanken Text); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020'
      sources:
      - name: sv/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/sv
          sha256: 93cd4f8577d3119a87b4e9c5de44354e9165fbd6e4923f4e32f50ec1ca0d25a8
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 150
        words: 1576
        weight: 1
        licence: CC BY
        sha256: 0ce9637f409b20994840b3400767aad76d461c4898750e66814cdbc3766d4b50
      - name: sv/swefaq
        credit: SweFAQ, SuperLim 2 (Språkbanken Text)
        teacher:
          model: best/sv
          sha256: 93cd4f8577d3119a87b4e9c5de44354e9165fbd6e4923f4e32f50ec1ca0d25a8
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 199
        words: 3256
        weight: 1
        licence: CC BY 4.0
        sha256: 1050eff95024c7ebaff571e66364433b2792a7ed08add57c26fa92961a294238
      - name: sv/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/sv
          sha256: 93cd4f8577d3119a87b4e9c5de44354e9165fbd6e4923f4e32f50ec1ca0d25a8
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 223
        words: 4553
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 03bf88417f89990368fb2a2e94a75c17d1ca7b4b71671c936b852be3a3b65269
      - name: sv/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/sv
          sha256: 93cd4f8577d3119a87b4e9c5de44354e9165fbd6e4923f4e32f50ec1ca0d25a8
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 397
        words: 9026
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 0dcba2f1b74d2b7ba007c944dbd559405382e1648a943578ed1f6374ccc39f50
      - name: sv/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/sv
          sha256: 93cd4f8577d3119a87b4e9c5de44354e9165fbd6e4923f4e32f50ec1ca0d25a8
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 686
        words: 10787
        weight: 1
        licence: CC BY-SA 3.0
        sha256: af4ed1bb26c1b830ed66e738e2f3e00a38200341bd9f21c8e0a5429dbb1d6037
      - name: sv/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/sv
          sha256: 93cd4f8577d3119a87b4e9c5de44354e9165fbd6e4923f4e32f50ec1ca0d25a8
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1102
        words: 9447
        weight: 1
        licence: CC0 1.0
        sha256: 41fa9151b8493033325666ec6786e7337a74c6e2eea6fe73f30be600ec31c2c3
      - name: sv/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/sv
          sha256: 93cd4f8577d3119a87b4e9c5de44354e9165fbd6e4923f4e32f50ec1ca0d25a8
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1102
        words: 7616
        weight: 1
        licence: CC BY 2.0 FR
        sha256: fe2d66f515417e4942f2ee7c85647280087e19f0e8d6028cf97e3ae6e7a107f8
    dev_scores:
      LAS: 82.82
      UAS: 87.11
      UPOS: 97.3
      words: 1001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 76546048
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sv with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 95.12
          - 95.12
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.85
          - 100.0
  da_ddt.current:
    treebank: da_ddt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 4765
      words: 87668
      licence: CC BY-SA 4.0
      credit: UD_Danish-DDT of UD 2.7/2.17, by Johannsen, Anders; Martínez Alonso, Héctor; Plank, Barbara
      parts:
      - dev
      - train
      sha256: b15c55e1e187b4a0f145d093161a4f635e1bcf7a6c3949348dae9d205b2d6ba8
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
      - name: da/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/da_ddt.current
          sha256: 2bfc9e9f2ff1393a64f5ef147985e8fb404bbd4f005acb6346d67a338599ff84
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 630
        words: 7261
        weight: 1
        licence: CC BY
        sha256: 566bcbcc033c5c993d11e997fdf7b45236b9e92c414b6bee9df4c6548e1cfb60
      - name: da/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/da_ddt.current
          sha256: 2bfc9e9f2ff1393a64f5ef147985e8fb404bbd4f005acb6346d67a338599ff84
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 892
        words: 18986
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 56c84409c3a7406983fddfd4820c69cc2b246cc80423d6cd7c276c006e43822b
      - name: da/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/da_ddt.current
          sha256: 2bfc9e9f2ff1393a64f5ef147985e8fb404bbd4f005acb6346d67a338599ff84
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 997
        words: 9884
        weight: 1
        licence: CC0 1.0
        sha256: 84bae4342fde50a4a55826d38e75601153dbc39fdcaa233d3e406ba1af20f9e9
      - name: da/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/da_ddt.current
          sha256: 2bfc9e9f2ff1393a64f5ef147985e8fb404bbd4f005acb6346d67a338599ff84
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1530
        words: 36054
        weight: 1
        licence: CC BY-SA 4.0
        sha256: bab2f4b597ffccca36e43d706665f141f977ba39839c9bef494c47c9bff52ce6
      - name: da/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/da_ddt.current
          sha256: 2bfc9e9f2ff1393a64f5ef147985e8fb404bbd4f005acb6346d67a338599ff84
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2563
        words: 40734
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 692d3afd1f3b50895462545dd25492e5f1825e38396760a5c4bc86f92151f30c
      - name: da/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/da_ddt.current
          sha256: 2bfc9e9f2ff1393a64f5ef147985e8fb404bbd4f005acb6346d67a338599ff84
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 6758
        words: 50000
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 65476ba2259bf177b194218bf2f882046238077343e2d6a6dcdbde5ec97e1857
    dev_scores:
      LAS: 77.05
      UAS: 80.95
      UPOS: 96.27
      words: 3002
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 76546048
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on da_ddt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.18
          - 97.86
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.9
          - 99.95
  da:
    treebank: da
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 398
      words: 7325
      licence: CC BY-SA 4.0
      credit: UD_Danish-DDT of UD 2.0, by Johannsen, Anders; Martínez Alonso, Héctor; Plank, Barbara
      parts:
      - dev
      sha256: d532df9f00f6ac8e322b0d37d9050c847f082449255236de11a93fd443214b04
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
      - name: da/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/da
          sha256: 595dd3915b996c7e100782b94e93ea70ced09c65ccc5bce6110b0556b1687df3
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 181
        words: 2146
        weight: 1
        licence: CC BY
        sha256: 137fd81f75f1629fe8fe0cd38277094cb160d07e68d7841aac443a0d8fa3a42c
      - name: da/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/da
          sha256: 595dd3915b996c7e100782b94e93ea70ced09c65ccc5bce6110b0556b1687df3
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 255
        words: 5343
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 566a3b39fe88b3a34a6e28c8f3832de8cdd4f226cf40d8d04ef98eece8ea30cd
      - name: da/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/da
          sha256: 595dd3915b996c7e100782b94e93ea70ced09c65ccc5bce6110b0556b1687df3
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 285
        words: 2808
        weight: 1
        licence: CC0 1.0
        sha256: e6b5f49bdd7609ebe0ecba8e646fa61cd9bcb1dd30e579ee4a436f737ccf13dc
      - name: da/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/da
          sha256: 595dd3915b996c7e100782b94e93ea70ced09c65ccc5bce6110b0556b1687df3
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 438
        words: 10567
        weight: 1
        licence: CC BY-SA 4.0
        sha256: e3961a9dc92a4d9828f90fddae807c2b4b2cc2f87181b1e2ecf46df021a15c0f
      - name: da/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/da
          sha256: 595dd3915b996c7e100782b94e93ea70ced09c65ccc5bce6110b0556b1687df3
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 733
        words: 11596
        weight: 1
        licence: CC BY-SA 3.0
        sha256: e40e83870870349fb40956e2cc93daa19119eac60af9491b321d28bb16afea74
      - name: da/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/da
          sha256: 595dd3915b996c7e100782b94e93ea70ced09c65ccc5bce6110b0556b1687df3
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1932
        words: 14424
        weight: 1
        licence: CC BY 2.0 FR
        sha256: e079f8ed0b8c83a87f54377557a793ede7dc327ddf853f27c0b83cce23f91992
    dev_scores:
      LAS: 77.23
      UAS: 79.35
      UPOS: 96.64
      words: 1041
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 76546048
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on da with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.93
          - 96.83
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.86
          - 100.0
  no_bokmaal.current:
    treebank: no_bokmaal
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 15137
      words: 234976
      licence: CC BY-SA 4.0
      credit: UD_Norwegian-Bokmaal of UD 2.11/2.16, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter; Tollersrud,
        Thea; Dale, Ingerid Løyning; Solberg, Per Erik; Kåsen, Andre
      parts:
      - dev
      - train
      sha256: 0766febcc0b0eaa380fbbf3b81c86b9c482f49f62da0f662fc2c6f28a1d209aa
      dictionary:
        name: Norsk ordbank
        licence: CC BY 4.0
        credit: 'Norsk ordbank (CC BY 4.0): Språkbanken, Nasjonalbiblioteket, through spacy-lookups-data'
      sources:
      - name: no/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/no_bokmaal.current
          sha256: 1f3dc61593e1462028a16267b3138a7e6a5cb5e6373343ed56456c874ddce9f9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 728
        words: 8211
        weight: 1
        licence: CC BY
        sha256: 57efa11cdfb933fb5a361d4f9aaa0beb3901f3320c2fb3f9da0f978d0ed77ff7
      - name: no/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/no_bokmaal.current
          sha256: 1f3dc61593e1462028a16267b3138a7e6a5cb5e6373343ed56456c874ddce9f9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 728
        words: 14895
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 6e0fa43ee04a4dfeadd287c5f705369a445dab7fe5d6a5681ee1e1fc962258cc
      - name: no/ntrex-nynorsk
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/no_bokmaal.current
          sha256: 1f3dc61593e1462028a16267b3138a7e6a5cb5e6373343ed56456c874ddce9f9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 728
        words: 17364
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 5a64433d79bc773acb2e6e0312cb7f137463e95a8d08040659a9fc9405832826
      - name: no/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/no_bokmaal.current
          sha256: 1f3dc61593e1462028a16267b3138a7e6a5cb5e6373343ed56456c874ddce9f9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 728
        words: 16890
        weight: 1
        licence: CC BY-SA 4.0
        sha256: aadf97c6a06c0c2107f316c36e90f4ac911e27c22158ae36e5ba7acba880661f
      - name: no/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/no_bokmaal.current
          sha256: 1f3dc61593e1462028a16267b3138a7e6a5cb5e6373343ed56456c874ddce9f9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 728
        words: 5456
        weight: 1
        licence: CC0 1.0
        sha256: d1198bf103977aa80ab8aeac05bba61aee59f33c738ac11ec2675db6fcc65d99
      - name: no/norquad-wikipedia-questions
        credit: NorQuAD, Ivanova et al. 2023
        teacher:
          model: best/no_bokmaal.current
          sha256: 1f3dc61593e1462028a16267b3138a7e6a5cb5e6373343ed56456c874ddce9f9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 728
        words: 6246
        weight: 1
        licence: CC BY-SA
        sha256: 719ec35f905fae6e3bf151028bfa0a60f1624449ea53959fb3c24a2f4be14b2d
      - name: no/norquad-wikipedia
        credit: NorQuAD, Ivanova et al. 2023; Wikipedia contributors
        teacher:
          model: best/no_bokmaal.current
          sha256: 1f3dc61593e1462028a16267b3138a7e6a5cb5e6373343ed56456c874ddce9f9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 728
        words: 15793
        weight: 1
        licence: CC BY-SA
        sha256: 76090b6053535ea3965b339df9888d94c43623554693886a9b794c7af23ed051
      - name: no/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/no_bokmaal.current
          sha256: 1f3dc61593e1462028a16267b3138a7e6a5cb5e6373343ed56456c874ddce9f9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 728
        words: 6082
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 73bc1c02c14935b7bf7b720ba3e91dbeb666cb3a96a6218a6259cae46e922e39
    dev_scores:
      LAS: 92.11
      UAS: 93.61
      UPOS: 97.5
      words: 3005
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 76546048
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on no_bokmaal.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.69
          - 98.72
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.63
          - 99.78
  no_nynorsk.current:
    treebank: no_nynorsk
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 15801
      words: 273328
      licence: CC BY-SA 4.0
      credit: UD_Norwegian-Nynorsk of UD 2.7/2.17, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter; Tollersrud,
        Thea; Dale, Ingerid Løyning; Solberg, Per Erik; Kåsen, Andre
      parts:
      - dev
      - train
      sha256: f93da822d21e5e079c305ffb059ecf96b98d8140f3110b77c38768c9425ee138
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
    dev_scores:
      LAS: 87.35
      UAS: 90.03
      UPOS: 97.38
      words: 3020
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 76546048
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on no_nynorsk.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.7
          - 98.56
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.83
          - 99.83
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
  da.classes.npz: baaf0bfeca528d05df7fbc047e91a03d5bee0357edaf7cf5eed18a7b02b6ea02
  da.confidence.json: 89dd4d6bb22606d85d00520fdb0aacea5b7816e367bbdf25530799f7bed91eda
  da.dictionary.json.xz: 39499e41e8678ef6db85a728e8936ca98031d28d5fa1017aa13a8fadc26dd3bd
  da.exceptions.json: 9ea7df96184b055204de046aaed4de436c77cea533d02f80376bd5c27eb31bea
  da.labels.json.xz: 21c05df10e62eb86af67066c2e3dbe5e880c8fb1a7cb5aa438521a0ab12bbee1
  da.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  da.refiner.json.xz: b952b59b287422fb77e3e669b5d588f6cc21293eedab6068af4a891a090a8ce8
  da.spacing.json: ec44a8a1b4cf637f79a02c5e282086eabfd63d91924e07a2a97884cf80fad15c
  da.tags.json.xz: b62d55b2efdff64f4c64d187c7f9c07137d1d6d13d75e0fba8ab8c6db25a725d
  da.treebank.npz: 1f55f315c908ecbffe422bc631d59917373ec02e8dee63b7fae7ee1189c4482a
  da.udpipe.model: e13998db0cb02b68e87a2a0bad05271f52d5244a43d50542d47108f3bda066f3
  da_ddt.current.classes.npz: 787747188d2d19cf087f78f66d4392d4b1647ef32c557bebcf1ba0aa7f5442c4
  da_ddt.current.confidence.json: 884c5c3d1c702e3fa5c6451f2679dc13f21af10e2099c81023d48f52013fcef7
  da_ddt.current.dictionary.json.xz: 1ee90653927ede3fd39dc6c1b262e00e50ca1afcf446f38fecae070d66e0aeb8
  da_ddt.current.exceptions.json: 523c5ff4f6e744e2707f85504c900dfb6c12382167bb2abc32071397e607d14e
  da_ddt.current.labels.json.xz: 40e94975ef097ef1ba277211c5a79b2d8c6063b4c279d893012cb18e5579dff7
  da_ddt.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  da_ddt.current.refiner.json.xz: c0d41960c6e7e5c616636112d5c5cbcfe88be79c7422b5e8702f32e1536ce88a
  da_ddt.current.tags.json.xz: f5560179da83684747931c55c9e8c669984083e9ccb2138731dd78dbb026fa5b
  da_ddt.current.treebank.npz: 28ba704f96bc407bb4927d864ea81b65d532ae8a7d7853fc1c6ecca1ae8dee17
  da_ddt.current.udpipe.model: 66eee2cdccf27f73d3b3c469d53523ec3c74e4b2d7f1f40bf5f30d91d92ac7f9
  encoder.npz: 2f8f675696f5ab5d2d35458636b07b971d26db3d39256ef515586df550faa936
  lexicon.json.xz: 73fb22db34c3a3de07037594ce002eb1b2820263248f89783292daba677985fd
  no_bokmaal.current.classes.npz: 340140f1f115b3db1453c3e8690c02bc6defc6dc5dc6ceb333ab7a3974b041ba
  no_bokmaal.current.confidence.json: d7a01dd0d1260f9c9e9884f7022914c4e39f3893d71d1eb73d7fee59a7416a3d
  no_bokmaal.current.dictionary.json.xz: 7b10738f3d0f7911eeb18aa02e4eec4c3ff33f33e241497608004bd5ed296f2d
  no_bokmaal.current.exceptions.json: 85729887408910a42887639e88f2cd611aa51acad555a0eb89e9949d18d41d7f
  no_bokmaal.current.labels.json.xz: 2687b79e858c34d7599971fb45d0cee0c3264aa997839dad5c425509f2beb65b
  no_bokmaal.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  no_bokmaal.current.refiner.json.xz: 9e3c2afafd1ed2f16a213abb2c180065486112cf1177554cd8b51cd914703a38
  no_bokmaal.current.tags.json.xz: d03d9ca20759ede21b38b2e477afb750f8ba7571a6935a39cd7fc3f58bf16f4d
  no_bokmaal.current.treebank.npz: b956c40e51bf6bea2a05dc6d159c078b8c1178c1bd928a5d11a28b16732dc199
  no_bokmaal.current.udpipe.model: 534129f33be1ea805ac6ec7d580bfe7892b9a283e7957518cc93ddc915776bd1
  no_nynorsk.current.classes.npz: 150427766ec0d4c904a940170aa63b21a3e0c8fb05f94c56bd8545bb6a0dc4f0
  no_nynorsk.current.confidence.json: 09b4911f855a3e6b994b0138a0ce31efc40f7d7438ffd03e4030e3320b75ffa3
  no_nynorsk.current.dictionary.json.xz: 6301fc71122c503f75ad0af092cd1ce7b714dcd3159e12671493112cf9e5394b
  no_nynorsk.current.exceptions.json: afa144f60f774eb934f28427561b0c6d884b27bb6a5ad02c16535fda2ef4cad4
  no_nynorsk.current.labels.json.xz: 7429e3e0892828a921dcd164416a5670dc9b6b11eec9d39a453038874570f433
  no_nynorsk.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  no_nynorsk.current.refiner.json.xz: 173ba4eed21500620abeeaa723bc9df1c38b3fb37aec27be3e451ec063cf17f3
  no_nynorsk.current.tags.json.xz: 3546e94ad44163c405094298b40e39c1528fb67e9fb108b105e1d7f668ecec4d
  no_nynorsk.current.treebank.npz: 710b303155b18e109e15f51486d8b1d7f73965a1c2ac3f0eaadc12d32ab9f958
  no_nynorsk.current.udpipe.model: 88e4463e018acab62da23fae5733871c77835e5f475e104f1e1f73bf9c395f26
  perceptrons.npz: 9ff587c5689e3c6495d5bfa9b3670e5a753c0d4e16b278c02fb67dec119797f9
  refiner.npz: ba337050489ab4a47e34b54198229cc3a6728ef8400065cbe69f9af102f3c4e9
  seen.bin: f3a73784792a3b5e45e73efeda0918cbcc5377f494404e41a0637e0332b28d21
  sv.classes.npz: f52b7dc3c8ee24bf89656c285fa13416d28dab791c0affd44c99f26dfdb6cc4c
  sv.confidence.json: 75452d03a668547826bdc550b4301eb89db8a7e999ac1f31e8c58200f1c6305b
  sv.dictionary.json.xz: 1f7a2ec503d1e5537b2f34496586c46231e8e7123b7088f84bb0fc40602e3cf7
  sv.exceptions.json: 0337a5f2ad3c97488cf1d67b25a68fc30dd4201a0395296e455a3cfac81ac97d
  sv.labels.json.xz: 5795b39b3d2a573c171d77d056af7e4bff5a8045f854afdbe0903453a03f9dfa
  sv.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sv.tags.json.xz: 6b5419b48def410d1f405a93ce62a01157a6fecc6f971e48c0ea51bdcff03a7d
  sv.treebank.npz: 13ba3fa21083d9eae430ab600deeda6748270a315ba01108b4ab0839c531cec0
  sv.udpipe.model: a35e7e74a99228286286bdad4bee925939c5f1b1b96b7a92703a1e95c67cecc0
  sv_talbanken.current.classes.npz: e179e258e9b5df6ef44ccec2327f11e248ff555aa602dcdd3e28b229008770b9
  sv_talbanken.current.confidence.json: b24ced0c191e1d799660c4dbeb76f8e9bf63659b616cd2b32d8a9f358a9dc2af
  sv_talbanken.current.dictionary.json.xz: e89372ae8f234f203d6e5205b7805cb4be7d01b4dc7ea244e64fbbdb822f6a08
  sv_talbanken.current.exceptions.json: 9749fa6d7376574771751d856bcbfcdddd891242f0debd397c4ff6012a73b1d3
  sv_talbanken.current.labels.json.xz: ddb57a19469cb3c6056a3e450d661b77ed6b82bf180fc3c41d13c2440594f057
  sv_talbanken.current.marks.json: f59646f4857effd4243256c083e86976c1a4255bcaf671e2926d8df65ad82f02
  sv_talbanken.current.refiner.json.xz: f59f139d0bbd73b8902214772c9b7ad8d2758a330dadbd4c9c94cc3ac6275cf5
  sv_talbanken.current.tags.json.xz: 06b5188d75a25b4e554a03b726ae0b64b2074dabe26a7936d57e0e3e0fd58c13
  sv_talbanken.current.treebank.npz: adaee2e26626cebc74de6ac905ef837dffb4923c6bc8dbf0954aacbe051dc3dd
  sv_talbanken.current.udpipe.model: 706c8d82dd6f0043575056a276b1d7620e2c09e8ba86cf4554e12b59711eaa65
  tagger.npz: 9e4a34089e6a0c10c0b8d4a0a50e2678d36e346ac3662174cda94acf74435c8e
