format: 4
parser: covington
treebank: hi.current
tagger: own
training_data:
  sentences: 32162
  words: 489386
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 74448896
  raw: 79691776
provenance:
  built_by: scripts/build-models --device torch-cpu indic
treebanks:
  hi.current:
    treebank: hi
    conventions: current
    scripts:
    - Devanagari
    training_data:
      sentences: 0
      words: 0
      licence: CC BY-SA 4.0
      credit: no treebank of this language was used
      sources:
      - name: hi/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/hi
          sha256: 959873661ea3962344bdd70c28460ae6178c1c7c30f37b33031268fc52477e61
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 818
        words: 10921
        weight: 1
        licence: CC BY
        sha256: ed757fdcbdbcba585b189b4d0f55ea46fdd912a01d760862b09f9444cc096b93
      - name: hi/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/hi
          sha256: 959873661ea3962344bdd70c28460ae6178c1c7c30f37b33031268fc52477e61
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1008
        words: 24244
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 459d165e87d6b6072f0a3e164fb2328ccb68ae43b353f56cea8a2db549309359
      - name: hi/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/hi
          sha256: 959873661ea3962344bdd70c28460ae6178c1c7c30f37b33031268fc52477e61
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1008
        words: 31161
        weight: 1
        licence: CC0 1.0
        sha256: a8a91b3cb90641b0ae2cbdb9d928b2a4cee8aac2b2c4f10e358b5ca3a25baaf6
      - name: hi/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/hi
          sha256: 959873661ea3962344bdd70c28460ae6178c1c7c30f37b33031268fc52477e61
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1008
        words: 28451
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 7519bc1b28ee78566ec00f3264fc32327ab21acc5ced64c783e17beba693631e
      - name: hi/wikipedia-jhu
        credit: Post, Callison-Burch and Osborne 2012; Wikipedia contributors
        teacher:
          model: best/hi
          sha256: 959873661ea3962344bdd70c28460ae6178c1c7c30f37b33031268fc52477e61
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1008
        words: 20751
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 7f38b67a0fe3e7f4f10aa146ba197e42069118989c351c99bec481bb4984453c
      - name: hi/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/hi
          sha256: 959873661ea3962344bdd70c28460ae6178c1c7c30f37b33031268fc52477e61
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1008
        words: 20636
        weight: 1
        licence: CC BY-SA 4.0
        sha256: af8e0f312ee0c45328748d5e9e51542244972be318e5e858d0373c630e9a408a
      - name: hi/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/hi
          sha256: 959873661ea3962344bdd70c28460ae6178c1c7c30f37b33031268fc52477e61
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1008
        words: 7301
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 0a060aee6d069260ec9dfee787c951d7440169a0153074c0876a680acdaa7fe9
      - name: hi/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/hi
          sha256: 959873661ea3962344bdd70c28460ae6178c1c7c30f37b33031268fc52477e61
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1008
        words: 9858
        weight: 1
        licence: CC0 1.0
        sha256: 3cd43feb2e29942f431ada23d34a8b560023f62a6dddeb488c82285c59082e82
      - name: hi/pratham-books
        credit: Pratham Books authors and translators (named in each story)
        teacher:
          model: best/hi
          sha256: 959873661ea3962344bdd70c28460ae6178c1c7c30f37b33031268fc52477e61
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1008
        words: 12266
        weight: 1
        licence: CC BY
        sha256: e7ff0c2d589d7c0affff6a454652cb0d7793ef950caaeeb9d0428786e3668362
    dev_scores:
      LAS: null
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on hi.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.08
          - 99.31
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.92
          - 99.92
  ur.current:
    treebank: ur
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 0
      words: 0
      licence: CC BY-SA 4.0
      credit: no treebank of this language was used
      sources:
      - name: ur/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/ur
          sha256: 21755242e8853f4a1f819fde9b2401951e3f52394c8103dccb2d9fe439975003
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 461
        words: 5954
        weight: 1
        licence: CC BY
        sha256: 5e687101337d815fcde073e673a1aebb1bb979b6a3c0bbe0643cb580366d5e49
      - name: ur/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ur
          sha256: 21755242e8853f4a1f819fde9b2401951e3f52394c8103dccb2d9fe439975003
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 461
        words: 11931
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 87e0c9fe248e152b8f0c6f3e1a3b9dcf6a877ab046378966d777a2cbd491b809
      - name: ur/wikipedia-jhu
        credit: Post, Callison-Burch and Osborne 2012; Wikipedia contributors
        teacher:
          model: best/ur
          sha256: 21755242e8853f4a1f819fde9b2401951e3f52394c8103dccb2d9fe439975003
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 461
        words: 10765
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 760db245c2373c182a589c22e5e30e287c32ff1d64e8083e7ad628b288600ea5
      - name: ur/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/ur
          sha256: 21755242e8853f4a1f819fde9b2401951e3f52394c8103dccb2d9fe439975003
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 461
        words: 3811
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 1c569d96f4d64ea7417ade368e796fab8e55c035620b236a6b061f4b7ce73514
      - name: ur/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/ur
          sha256: 21755242e8853f4a1f819fde9b2401951e3f52394c8103dccb2d9fe439975003
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 461
        words: 15018
        weight: 1
        licence: CC0 1.0
        sha256: 20f3065e99f73e1975264246e71096233a311d3cc8479724c94285a83fe00a1d
      - name: ur/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ur
          sha256: 21755242e8853f4a1f819fde9b2401951e3f52394c8103dccb2d9fe439975003
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 461
        words: 12584
        weight: 1
        licence: CC BY-SA 4.0
        sha256: d03085893c6f4eba2263bded56ae933bd0af5274a4d97e7eb3b6b5d7beed917b
      - name: ur/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ur
          sha256: 21755242e8853f4a1f819fde9b2401951e3f52394c8103dccb2d9fe439975003
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 461
        words: 4076
        weight: 1
        licence: CC0 1.0
        sha256: 4c30069de87d6a50a787258caac83bb117cd3b4f2573a0c1a56c0ca0263c20e3
    dev_scores:
      LAS: null
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ur.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.68
          - 96.73
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.95
          - 99.95
  bn.current:
    treebank: bn
    conventions: current
    scripts:
    - Bengali
    training_data:
      sentences: 0
      words: 0
      licence: CC BY-SA 4.0
      credit: no treebank of this language was used
      sources:
      - name: bn/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/bn
          sha256: 0b7cc6f5fd3b022c90d8fbe3918d39973ac822e26dc6b89501f33dc6d620da99
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 388
        words: 3243
        weight: 1
        licence: CC0 1.0
        sha256: 978fa2ee45e711f87fdd7c29630d3868d303d927c07df1329879bbdc2c61398e
      - name: bn/tydiqa-wikipedia
        credit: passages of TyDi QA, Clark et al. 2020; Wikipedia contributors
        teacher:
          model: best/bn
          sha256: 0b7cc6f5fd3b022c90d8fbe3918d39973ac822e26dc6b89501f33dc6d620da99
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 637
        words: 9289
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 7e967915dea7b325ece026a4bb0eb11e5d5ee9761169459971bdb17a0d258e63
      - name: bn/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/bn
          sha256: 0b7cc6f5fd3b022c90d8fbe3918d39973ac822e26dc6b89501f33dc6d620da99
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 637
        words: 6709
        weight: 1
        licence: CC BY
        sha256: 9510386625db49a53f9935c748c3f584b08c41b8402f70a148f6281bbf777b45
      - name: bn/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/bn
          sha256: 0b7cc6f5fd3b022c90d8fbe3918d39973ac822e26dc6b89501f33dc6d620da99
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 637
        words: 11545
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 8aa173cb7348ab40bbfa43dacb85b4adf87d87823a91ded791bfb7843837011c
      - name: bn/pratham-books
        credit: Pratham Books authors and translators (named in each story)
        teacher:
          model: best/bn
          sha256: 0b7cc6f5fd3b022c90d8fbe3918d39973ac822e26dc6b89501f33dc6d620da99
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 637
        words: 6375
        weight: 1
        licence: CC BY
        sha256: b339e0d7da2a11c49df8d6e11449a8afa2b2b6e352c9b327b5da4a858df032ef
      - name: bn/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/bn
          sha256: 0b7cc6f5fd3b022c90d8fbe3918d39973ac822e26dc6b89501f33dc6d620da99
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 637
        words: 15949
        weight: 1
        licence: CC0 1.0
        sha256: fa288abe8b492c819a4ec24bfb3c4e4651e7cf34e0c489ca62a84e483d13c321
      - name: bn/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/bn
          sha256: 0b7cc6f5fd3b022c90d8fbe3918d39973ac822e26dc6b89501f33dc6d620da99
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 637
        words: 3638
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 578219688c7023404ca989af1c7953f3ffcb6ad837ed0e9372c1ebf35226d75d
      - name: bn/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/bn
          sha256: 0b7cc6f5fd3b022c90d8fbe3918d39973ac822e26dc6b89501f33dc6d620da99
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 637
        words: 13698
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 9e5ec31ecf953295d0d976be1640181bed01bd19103fce952cfe98984fcd42f2
      - name: bn/wikipedia-jhu
        credit: Post, Callison-Burch and Osborne 2012; Wikipedia contributors
        teacher:
          model: best/bn
          sha256: 0b7cc6f5fd3b022c90d8fbe3918d39973ac822e26dc6b89501f33dc6d620da99
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 637
        words: 9682
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 821dc6b75a9af8cdd61b33504c243e6baee8907c3a86c8500806429827baa4ca
      - name: bn/wikipedia
        credit: Wikipedia contributors (dump of 2023)
        teacher:
          model: best/bn
          sha256: 0b7cc6f5fd3b022c90d8fbe3918d39973ac822e26dc6b89501f33dc6d620da99
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 637
        words: 10823
        weight: 1
        licence: CC BY-SA 3.0
        sha256: a198f987aae89d23f512d5684fc9e42b39f452986c56bbfa6e1945c8ad514f0e
    dev_scores:
      LAS: null
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on bn.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.59
          - 98.15
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.74
          - 99.77
  mr_ufal.current:
    treebank: mr_ufal
    conventions: current
    scripts:
    - Devanagari
    training_data:
      sentences: 383
      words: 3084
      licence: CC BY-SA 4.0
      credit: UD_Marathi-UFAL of UD 2.18, by Ravishankar, Vinit
      parts:
      - dev
      - train
      sha256: 5c95d1d7a7dd5d6e73fe5a4c3dc8d40f137633d0f7d7f3fb04174aac16c470ed
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors;
          GNOME Documentation Project and its translators; NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft);
          Pratham Books authors and translators (named in each story); Tatoeba contributors (tatoeba.org), via the
          Tatoeba Challenge, Tiedemann 2020; TICO-19, Anastasopoulos et al. 2020; Wikipedia contributors (dump of
          2023)'
      sources:
      - name: mr/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/mr_ufal.current
          sha256: 189cbff84e3f04bdd6d6ed2601cd779f3bffec38876933489a56fb98cdc731d7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 536
        words: 11050
        weight: 1
        licence: CC BY-SA 4.0
        sha256: c959fbd970395e58c9196a89cee824ea6261f64a4e86a4fa58f38cc9f0c3fa80
      - name: mr/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/mr_ufal.current
          sha256: 189cbff84e3f04bdd6d6ed2601cd779f3bffec38876933489a56fb98cdc731d7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 536
        words: 15510
        weight: 1
        licence: CC0 1.0
        sha256: 0b0d3b6a579e4af5cfe8c7325229e977220b12d455f518cdadf83eabe1227c46
      - name: mr/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/mr_ufal.current
          sha256: 189cbff84e3f04bdd6d6ed2601cd779f3bffec38876933489a56fb98cdc731d7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 536
        words: 12630
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 416fa31695783a768c0b7ab92d0155eb62383c5335d0a5174b4f66b808b22c0e
      - name: mr/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/mr_ufal.current
          sha256: 189cbff84e3f04bdd6d6ed2601cd779f3bffec38876933489a56fb98cdc731d7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 536
        words: 7976
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 88a7c94da80ce582aa5e7f2c612f6f702844cf2f0db10413c1c7a849ce2f9fad
      - name: mr/pratham-books
        credit: Pratham Books authors and translators (named in each story)
        teacher:
          model: best/mr_ufal.current
          sha256: 189cbff84e3f04bdd6d6ed2601cd779f3bffec38876933489a56fb98cdc731d7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 536
        words: 5571
        weight: 1
        licence: CC BY
        sha256: 718a3a0f99f055630f1a74415899c4426c732af9e9487aa0eff6067579404bae
      - name: mr/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/mr_ufal.current
          sha256: 189cbff84e3f04bdd6d6ed2601cd779f3bffec38876933489a56fb98cdc731d7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 536
        words: 3476
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 3744aa5044174f0435eb6818df93780207e578262f3b0872f64647214fe48996
      - name: mr/wikipedia
        credit: Wikipedia contributors (dump of 2023)
        teacher:
          model: best/mr_ufal.current
          sha256: 189cbff84e3f04bdd6d6ed2601cd779f3bffec38876933489a56fb98cdc731d7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 536
        words: 9053
        weight: 1
        licence: CC BY-SA 3.0
        sha256: b66c3828600941dfb0d320c7fa90b42073552798f291d242c59e9ddf9eafc1bd
    dev_scores:
      LAS: 67.52
      UAS: 81.48
      UPOS: 87.75
      words: 351
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on mr_ufal.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 91.14
          - 94.74
          contractions:
          - 93.55
          - 93.55
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.29
          - 98.29
          exceptions.json:
          - 100.0
          - 100.0
  sa_vedic.current:
    treebank: sa_vedic
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 4458
      words: 34001
      licence: CC BY-SA 4.0
      credit: UD_Sanskrit-Vedic of UD 2.13/2.18, by Scarlata, Salvatore; Ackermann, Elia; Hellwig, Oliver; Biagetti,
        Erica; Widmer, Paul; Sellmer, Sven
      parts:
      - dev
      - train
      sha256: e24ca909be3c684e5f6cc0068051fec0c9ee836f9a4c9a13d2d271378b5d42f0
    dev_scores:
      LAS: 55.96
      UAS: 67.19
      UPOS: 85.98
      words: 3002
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sa_vedic.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 38.01
          - 57.59
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  sd_isra.current:
    treebank: sd_isra
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 4437
      words: 79081
      licence: CC BY-SA 4.0
      credit: UD_Sindhi-Isra of UD 2025-05 working files/2.16, by Rahman, Mutee-u
      parts:
      - dev
      - train
      sha256: 368967211d69fdbebc9810e0b414806d38e41880edc81515db9de0b3b388c406
    dev_scores:
      LAS: 75.0
      UAS: 84.43
      UPOS: 89.17
      words: 3000
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sd_isra.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 94.05
          - 94.05
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  te_mtg.current:
    treebank: te_mtg
    conventions: current
    scripts:
    - Telugu
    training_data:
      sentences: 1051
      words: 5094
      licence: CC BY-SA 4.0
      credit: UD_Telugu-MTG of UD 2.16, by Rama, Taraka; Vajjala, Sowmya
      parts:
      - dev
      - train
      sha256: bc57c72ac62eaee8304a339730b56c047c3ddda6a321354146c6319cc0b22890
      sources:
      - name: te/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/te_mtg.current
          sha256: d88cb81820bd7aa6b4d70cbc16b8692a95c9b403b86b4f49ebbce27ffaba82e7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 441
        words: 5653
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 178899a76a705cf73078e8e7ba262fe085f4e5a4170c71a1e3fb03fbbbd9adae
      - name: te/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/te_mtg.current
          sha256: d88cb81820bd7aa6b4d70cbc16b8692a95c9b403b86b4f49ebbce27ffaba82e7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 441
        words: 7392
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 94e9af2f62d63d8a051f2493c5fe6787cc406766b0a77a5495892c611857d431
      - name: te/tydiqa-wikipedia
        credit: passages of TyDi QA, Clark et al. 2020; Wikipedia contributors
        teacher:
          model: best/te_mtg.current
          sha256: d88cb81820bd7aa6b4d70cbc16b8692a95c9b403b86b4f49ebbce27ffaba82e7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 441
        words: 4571
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 6ec187196a618ab5ac0d288b15d1cc2bd40cfff5112df4421c02bdef6a467443
      - name: te/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/te_mtg.current
          sha256: d88cb81820bd7aa6b4d70cbc16b8692a95c9b403b86b4f49ebbce27ffaba82e7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 441
        words: 7961
        weight: 1
        licence: CC BY-SA 4.0
        sha256: ea14363729eb8e196085ab245452ea7b4c2b5e38125bbed76674396d2a6446cf
      - name: te/wikipedia-jhu
        credit: Post, Callison-Burch and Osborne 2012; Wikipedia contributors
        teacher:
          model: best/te_mtg.current
          sha256: d88cb81820bd7aa6b4d70cbc16b8692a95c9b403b86b4f49ebbce27ffaba82e7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 441
        words: 4979
        weight: 1
        licence: CC BY-SA 3.0
        sha256: a4c1fd7e276991dd39f642ec36aec58e3142448048e461d11e415c9f7c89947f
      - name: te/pratham-books
        credit: Pratham Books authors and translators (named in each story)
        teacher:
          model: best/te_mtg.current
          sha256: d88cb81820bd7aa6b4d70cbc16b8692a95c9b403b86b4f49ebbce27ffaba82e7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 441
        words: 3711
        weight: 1
        licence: CC BY
        sha256: 23ca8b12f37323e33e2032fd745595ee8258d8f55b7ba6de560b8abf4152aed2
    dev_scores:
      LAS: 79.09
      UAS: 89.9
      UPOS: 92.16
      words: 574
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on te_mtg.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.25
          - 98.69
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.48
          - 99.48
  ta.current:
    treebank: ta
    conventions: current
    scripts:
    - Tamil
    training_data:
      sentences: 0
      words: 0
      licence: CC BY-SA 4.0
      credit: no treebank of this language was used
      sources:
      - name: ta/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/ta
          sha256: 22cacbd9c434ef3e3a7a6b77dcc92844a5a4e793c13807505761ce59785b2f0a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 283
        words: 1413
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 0ab63ead5e02a3a616440b5db1ae6ecb631f9b73263915b47c853ad00a6187a1
      - name: ta/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ta
          sha256: 22cacbd9c434ef3e3a7a6b77dcc92844a5a4e793c13807505761ce59785b2f0a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 415
        words: 7081
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 15727d52bd7db049108e6c70c19b11c0fdabf5c7cb4e387d44e9871b6c6017c2
      - name: ta/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/ta
          sha256: 22cacbd9c434ef3e3a7a6b77dcc92844a5a4e793c13807505761ce59785b2f0a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 415
        words: 10082
        weight: 1
        licence: CC0 1.0
        sha256: fe031d9f51ca8c98610e41620d514b298370f931d636905b626def70df4e27b8
      - name: ta/wikipedia-jhu
        credit: Post, Callison-Burch and Osborne 2012; Wikipedia contributors
        teacher:
          model: best/ta
          sha256: 22cacbd9c434ef3e3a7a6b77dcc92844a5a4e793c13807505761ce59785b2f0a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 415
        words: 5578
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 5eb5463c86e995af748a86c4d7ee7bc64df76c7cf0d463fdf909285fe2bfae59
      - name: ta/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ta
          sha256: 22cacbd9c434ef3e3a7a6b77dcc92844a5a4e793c13807505761ce59785b2f0a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 415
        words: 7987
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 2b2153276915a645b6e2e244907322bdbc0f3ced7d0231e3624484cf475d22e2
      - name: ta/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ta
          sha256: 22cacbd9c434ef3e3a7a6b77dcc92844a5a4e793c13807505761ce59785b2f0a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 415
        words: 2483
        weight: 1
        licence: CC0 1.0
        sha256: 9cc3d83b29cba3bfde298d8039b148544bace1ee523e36df145a4424792937d9
      - name: ta/pratham-books
        credit: Pratham Books authors and translators (named in each story)
        teacher:
          model: best/ta
          sha256: 22cacbd9c434ef3e3a7a6b77dcc92844a5a4e793c13807505761ce59785b2f0a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 415
        words: 3610
        weight: 1
        licence: CC BY
        sha256: 0e1174ba5f46686fb9133d576bbef0405ec24abb7f54e452bf73910a3eb8f831
      - name: ta/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/ta
          sha256: 22cacbd9c434ef3e3a7a6b77dcc92844a5a4e793c13807505761ce59785b2f0a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 415
        words: 5581
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 082a3ca6ed18de7bcc73f2d8b35e062c1ff6cdc054f08932cc8ea20b277e5701
      - name: ta/commonvoice-wiki
        credit: Mozilla Common Voice; Wikipedia contributors
        teacher:
          model: best/ta
          sha256: 22cacbd9c434ef3e3a7a6b77dcc92844a5a4e793c13807505761ce59785b2f0a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 415
        words: 3632
        weight: 1
        licence: CC0 1.0
        sha256: d83f4c8457eda573c3b1bc2487f59b6df32f3b0c12c729bcb9e77a236f8e8fc5
    dev_scores:
      LAS: null
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ta.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.34
          - 95.71
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.65
          - 99.65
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
  max_vocabulary: 22000
  max_words: 8000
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
  bn.current.classes.npz: 14f09ed5755a4fd44fe4020329b2e29eb16e371fd3b1ba89353fbc014144a441
  bn.current.exceptions.json: dde72b1cbd0832a5e8a3e12fc1855d0b9cd286075a32293f1e2cbb94943fe05e
  bn.current.labels.json.xz: 8b422d5da686dfd8aed3211431040ca0ca852454cc6df28c2cd1075a9638ea2e
  bn.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  bn.current.refiner.json.xz: 2af24982a0e7d9fc2f816b01553ad0d70f5b0ebb71a0f7cb22ab31d599938d2c
  bn.current.tags.json.xz: 4e77a711d2391faee99fc12be2a19bf763591ee5dc53bfd3f8afc489042f975b
  bn.current.treebank.npz: 0c5607a96369ebbb782a7a8d6ed6c8dc327d70f35f38092db485f0fc1c9def5a
  bn.current.udpipe.model: 4b8536e7a5aabaafb8bd8dd16a6bedd7fefa35aed40579f46c8ca5c050990528
  encoder.npz: faa60fe81fc709098c2752d649b3ce76f4365102a2339404e109c9448de93c1f
  hi.current.classes.npz: d0604af04f7ecaefc7465db88ad99afa17251a90d1f88f948916fac38ef20d16
  hi.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  hi.current.labels.json.xz: 47d2036c9fac942e7cf46ac0a4b2bffcc719a3cfa0c20b40b3ce62af158ccb7d
  hi.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  hi.current.refiner.json.xz: f59f139d0bbd73b8902214772c9b7ad8d2758a330dadbd4c9c94cc3ac6275cf5
  hi.current.tags.json.xz: e04e7993b06bfe01b7a7f369e780abfae2c614722844e3be45c4aab43e5fd3c2
  hi.current.treebank.npz: ae7c8c5e40aa55695d4c49149617879c37cb6ff3715c939a72e619910ea7039f
  hi.current.udpipe.model: 3ff70974854bba06c554b417fa51d47bc427fb6213a2792498c41d6c2113ab0c
  lexicon.json.xz: 1af62257c64ce657897fe31051ebc9c33849bad4822d7ed270909f29a697a231
  mr_ufal.current.classes.npz: 122ea1fefd649b2e8bc60028588f5cddf18053b172859d1963b4aba5d725b527
  mr_ufal.current.confidence.json: da9cfd4fbb0ccfd01d6192f1936a98593da81ed0e8bf7991061676e114d55a67
  mr_ufal.current.dictionary.json.xz: fe3cb74daf47629653eef4819d70debc1265383223af67a14e1d9067ccc29183
  mr_ufal.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  mr_ufal.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  mr_ufal.current.prefixes.json.xz: 6b87534582ff3673fd46a3e66c162c8c56e33e960e899064e6e4518593e415ac
  mr_ufal.current.refiner.json.xz: 5533d40d10be38833b700ebd4027ab2065d4ac53bdb10b535af8806c6b959ee6
  mr_ufal.current.tags.json.xz: b2f40e1228d0cc87284bf39be9046645633aeff4b75b6fd1493fcf24387e60dd
  mr_ufal.current.treebank.npz: b12d34cfa3096b8a161a64d58632452ae7519380475c0ea2a8ebad46e14dc178
  mr_ufal.current.udpipe.model: cda38c258f70c66545b10503c88c48d2b43d64dc2ee8930443941535fd6baed3
  perceptrons.npz: ddc24d1bdbcd80d728a72752d7e3da9150393333fb54c9c87a4a46438fe0491f
  refiner.npz: 54154124a5757e6b9a2bca06966934e1f2d47bc240d17709f62bfaf7a63841a6
  sa_vedic.current.classes.npz: b5cecf2740a5045686c038e1efcfd5ef4de4d594d64c36dc404b151bbc5f068e
  sa_vedic.current.confidence.json: 4d4c52491366e8da05bebc29a911523f4cb851dc2fbca70e44cc16a802ee2e29
  sa_vedic.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  sa_vedic.current.labels.json.xz: 0a559c538603b01e212a8ea4fc0053ee3da0ec7263c960d41850eec84b29e084
  sa_vedic.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sa_vedic.current.refiner.json.xz: 7f7f43ff338df74c439657eecf6ffdd7d9ef714b9b182d5b4383ac0f86dc2e90
  sa_vedic.current.spacing.json: 43f93fedd4e249f0dd56efe224c98018dc00ab3fe7b1a504537415ed29de01c3
  sa_vedic.current.tags.json.xz: d290c616d7c71bee19ce6c078e67afe03628e1e6a4d00acb0378be56b8b07132
  sa_vedic.current.treebank.npz: d4ca3b40619f454b9bfd95a426a9be5f19869cacfe332cdf9a3377bde776b05d
  sa_vedic.current.udpipe.model: acf3c03d6e503f61feb80aabe66950a304fcfbc7dfc2d35ccc3acd7343fb6fdf
  sd_isra.current.classes.npz: 93fe09a1620872223dc2ad0a400ce91833af7740e3634be71d82a3a431427e1b
  sd_isra.current.confidence.json: 424af8e07fe663a0bb3cda6a9ccea14486124075a758219a4c9a007b7170dd95
  sd_isra.current.exceptions.json: 4af8586732794dfc6186ecc132d02790bfae8b9806e62547b45dc53b227cd25f
  sd_isra.current.labels.json.xz: 7d308194e855a6209bef00f35fe6e2f39e145a2a21cb2e44f9ce2670d7e7f2ab
  sd_isra.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sd_isra.current.tags.json.xz: e81b42c1fe493e05fe68adcf8f284c70300638cbe2a6705f5a1d589ad99a0b17
  sd_isra.current.treebank.npz: 9d6ad33571f736f05584863bb474251004d888def75fc94a4c14451cb1a6e9de
  sd_isra.current.udpipe.model: dc22c2b37f281b8379317c334aa9ba4a91aa0c1e01ecfbe2da15fa0ec39247ac
  seen.bin: aca434aea9d0a5e08fc031bbb9043bb7027c03ea5550d459bbdb7df572d9a5fd
  ta.current.classes.npz: d6fff3ce58f3d72d7b49d0dd498451b6daf1cdadbe4478f59957f374c9bf02e8
  ta.current.exceptions.json: 23339e773de36db16fff60f3a57ada16283303ad3d0e8dfcec1da35ff67496e2
  ta.current.labels.json.xz: 914346c83866e64daa647f9702d7a1670b0f190d30a6a301783e65e3d98442b2
  ta.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ta.current.refiner.json.xz: 589bc7545a83b9cb95923aa44f824db4f3b887ed469a31dbd163e0a6d124e342
  ta.current.tags.json.xz: 4c49b71465c6bf8779d60a5d803ce37f8e66ad0d69529779d12a1076f61fae81
  ta.current.treebank.npz: 171d56ba38c702c42d533ed05f2b2248b0955b4e0b5d76f84f27e06f92a9657c
  ta.current.udpipe.model: 57414d9546f01b0d2f6eced75bfcde7fb545afe554bf96541aac0ed45661594d
  tagger.npz: 1339580820e739be84a60e0b046618596aa61eafa22c68be4038b09e7c87c290
  te_mtg.current.classes.npz: a84a1581ba8d20da54152c9dc7c2d27da37d2b68172f0dac2f40119c7311dc1d
  te_mtg.current.confidence.json: 3bdb9a9b85e53ecf6d38055f7864dd782bc78305a5f8b99e3d4e5737e48e4c90
  te_mtg.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  te_mtg.current.labels.json.xz: 8899712e06c68ce18b34dc714d4efb23dcaa046c5370bd4f129f86028d99cd6a
  te_mtg.current.marks.json: 2abdf818731c43a988ee8d09bdcfb689fde1a4ae50cca67f49ab3c7a3d98aca7
  te_mtg.current.refiner.json.xz: 354563b777f884ae0a3d3ea079df427e62795bc4db1d3fc2c4512d4a7e6157b6
  te_mtg.current.spacing.json: d46233aee2d8cf03757d73fd4c62b3f6f3bbc31fbf98b15a88450ed316d667f5
  te_mtg.current.tags.json.xz: e6a7473c5bf69cbcbf2cdd33e0db0893be574bf2665829753d0fa8437fc4ccf1
  te_mtg.current.treebank.npz: 845ebf8ea98d99cfba03bea6b1b57a8f0ab7979d7f64487a3d27874ddd501431
  te_mtg.current.udpipe.model: abdc1df25ef2f0c478be07a9ebb115b2aa6f4fbe78d4b5c92f4ed7f3525a4ff7
  ur.current.classes.npz: 932f106380195916a74758f573107efeccea4aba6720c0b39a09d0d28909e84a
  ur.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  ur.current.labels.json.xz: 914a7d50cbefde0020cdc2f2b1b7f20fc1411ef270f802addb5ce988a99e253a
  ur.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ur.current.refiner.json.xz: 625a8142159b180bae481fb0ad3a0c8a9d31ba332a652cbfc5abd1cb0de69c21
  ur.current.tags.json.xz: b65483f9d12ae718f539e516ffe04140809044d80d9926104a174e8a0e5db160
  ur.current.treebank.npz: 268947f44ca7fafd3198c72a3bc60222e0c5799d66b513f191c6c77cc8119f36
  ur.current.udpipe.model: e2060b92c93ff710419b89c272ee5d88b79ebc735735763c25de9e2fb8e04088
