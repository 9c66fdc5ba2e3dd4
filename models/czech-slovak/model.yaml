format: 4
parser: covington
treebank: cs_cac.current
tagger: own
training_data:
  sentences: 14152
  words: 177693
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 74448896
  raw: 79691776
provenance:
  built_by: scripts/build-models --device torch-cpu czech-slovak
treebanks:
  cs_cac.current:
    treebank: cs_cac
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 522
      words: 9820
      licence: CC BY-SA 4.0
      credit: UD_Czech-CAC of UD 2.17, by Hladká, Barbora; Zeman, Daniel
      parts:
      - dev
      sha256: 3aef02d43e2f7eaf8784a7e51619e134f5d8a511c5dc98cee05db6dcce89203e
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; Mozilla Common Voice contributors; Django Girls
          Tutorial authors and translators; ELTeC-cze, COST Action Distant Reading (CA16204); FLORES-200, NLLB Team
          2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors; GNOME Documentation Project and its translators;
          NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020'
      sources:
      - name: cs/djangogirls
        credit: Django Girls Tutorial authors and translators
        teacher:
          model: best/cs_cac.current
          sha256: 44e51b1f7a408189df0001078a3ee31a08e620389196d4bec112378c28689dc4
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 643
        words: 8491
        weight: 1
        licence: CC BY-SA 4.0
        sha256: a9e708a455b02eb5ecfb837304bfaff85a322211c16eaf684d07fbd474b9ac56
      - name: cs/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/cs_cac.current
          sha256: 44e51b1f7a408189df0001078a3ee31a08e620389196d4bec112378c28689dc4
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 923
        words: 17531
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 5356824e85e5b52fbf8592b478e0fa6250a495f37a04d9dd3ce47271c4613d04
      - name: cs/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/cs_cac.current
          sha256: 44e51b1f7a408189df0001078a3ee31a08e620389196d4bec112378c28689dc4
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1568
        words: 34314
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 7045b2294f044c38399a104cc88c9f40ab1684c72470d147dcd65ad18d2736e1
      - name: cs/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/cs_cac.current
          sha256: 44e51b1f7a408189df0001078a3ee31a08e620389196d4bec112378c28689dc4
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2613
        words: 39332
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 1e6c681940764fc99e911c9247f01e303f138f7b2cbddf219e6893c5c71cd3d4
      - name: cs/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/cs_cac.current
          sha256: 44e51b1f7a408189df0001078a3ee31a08e620389196d4bec112378c28689dc4
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 6154
        words: 49037
        weight: 1
        licence: CC0 1.0
        sha256: 2add94cf20ab2fb654d55a83a390abcb3592022de0483783623e0cd4133787b1
      - name: cs/eltec
        credit: ELTeC-cze, COST Action Distant Reading (CA16204)
        teacher:
          model: best/cs_cac.current
          sha256: 44e51b1f7a408189df0001078a3ee31a08e620389196d4bec112378c28689dc4
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 7208
        words: 129434
        weight: 1
        licence: public domain
        sha256: 2c0850aabc296933b8b1b0b82c47250622db3778842eb3355ed7fef4e0c82146
      - name: cs/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/cs_cac.current
          sha256: 44e51b1f7a408189df0001078a3ee31a08e620389196d4bec112378c28689dc4
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 7208
        words: 47037
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 1de7eefc0e9e4340e9760afc8d51c5914cb080bbe209122e60198b0940dfd913
    dev_scores:
      LAS: 85.35
      UAS: 88.83
      UPOS: 98.17
      words: 1092
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on cs_cac.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 0.0
          - 0.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  cs_cac:
    treebank: cs_cac
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 522
      words: 9820
      licence: CC BY-SA 4.0
      credit: UD_Czech-CAC of UD 2.0, by Hladká, Barbora; Zeman, Daniel
      parts:
      - dev
      sha256: 2d7b6a150ffb4028e1e409f78fe20b49e3c12543d1b2554305a3d91fba6504af
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; Mozilla Common Voice contributors; Django Girls
          Tutorial authors and translators; ELTeC-cze, COST Action Distant Reading (CA16204); FLORES-200, NLLB Team
          2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors; GNOME Documentation Project and its translators;
          NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020'
      sources:
      - name: cs/djangogirls
        credit: Django Girls Tutorial authors and translators
        teacher:
          model: best/cs_cac
          sha256: ad4f29bc7632ce8740d63561eadc3cf8ea43b9a31c17dffd7af5bbfa83805cc2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 167
        words: 2084
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 46490be732b57b7e44110190236f9a0ef61c90fce7934690b4d52af45f3d13f2
      - name: cs/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/cs_cac
          sha256: ad4f29bc7632ce8740d63561eadc3cf8ea43b9a31c17dffd7af5bbfa83805cc2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 240
        words: 4580
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 15daf575656a40ac6eb226135d83e8de608e4eab2b99cd7ac680f77952cf45f4
      - name: cs/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/cs_cac
          sha256: ad4f29bc7632ce8740d63561eadc3cf8ea43b9a31c17dffd7af5bbfa83805cc2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 407
        words: 9253
        weight: 1
        licence: CC BY-SA 4.0
        sha256: a2e75cbfed14aea3b40226654f600ba424924d21e9d196370dfff8e03e6a7de3
      - name: cs/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/cs_cac
          sha256: ad4f29bc7632ce8740d63561eadc3cf8ea43b9a31c17dffd7af5bbfa83805cc2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 678
        words: 9976
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 8b551f971b9260785fec5ab47e6f535f34ca4946bc60cf47e5e0e840b450cacc
      - name: cs/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/cs_cac
          sha256: ad4f29bc7632ce8740d63561eadc3cf8ea43b9a31c17dffd7af5bbfa83805cc2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1596
        words: 12812
        weight: 1
        licence: CC0 1.0
        sha256: 951d56feab0bdccd870879f59f11fcc57884b9f027073da08379c0e96963fa48
      - name: cs/eltec
        credit: ELTeC-cze, COST Action Distant Reading (CA16204)
        teacher:
          model: best/cs_cac
          sha256: ad4f29bc7632ce8740d63561eadc3cf8ea43b9a31c17dffd7af5bbfa83805cc2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1869
        words: 33672
        weight: 1
        licence: public domain
        sha256: 1dc4e8494886f518805d7051c08d5348ce5d434a2e1583fecba2fd81181f1d36
      - name: cs/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/cs_cac
          sha256: ad4f29bc7632ce8740d63561eadc3cf8ea43b9a31c17dffd7af5bbfa83805cc2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1869
        words: 12339
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 05811a4536e45b9581c90163d952524ee8ccc2d93d70a60bb862915d990db9d1
    dev_scores:
      LAS: 84.16
      UAS: 89.01
      UPOS: 98.26
      words: 1092
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on cs_cac with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 0.0
          - 0.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  cs_cltt.current:
    treebank: cs_cltt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 529
      words: 18869
      licence: CC BY-SA 4.0
      credit: UD_Czech-CLTT of UD 2.17, by Hladká, Barbora; Zeman, Daniel; Popel, Martin
      parts:
      - dev
      - train
      sha256: f068e38c89615946c37c73b430474546311c912ba5cc3ca508df7af4da3cac53
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; Mozilla Common Voice contributors; Django Girls
          Tutorial authors and translators; ELTeC-cze, COST Action Distant Reading (CA16204); FLORES-200, NLLB Team
          2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors; GNOME Documentation Project and its translators;
          NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020'
    dev_scores:
      LAS: 87.76
      UAS: 90.12
      UPOS: 99.24
      words: 2378
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on cs_cltt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.8
          - 98.8
          contractions:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.43
          - 99.43
  cs_cltt:
    treebank: cs_cltt
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 599
      words: 21527
      licence: CC BY-SA 4.0
      credit: UD_Czech-CLTT of UD 2.0, by Hladká, Barbora; Zeman, Daniel; Popel, Martin
      parts:
      - dev
      - train
      sha256: 139568bf91c013ffd54daa95b4b518eef75442b948e8f37a102fe7bd3a3edea9
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; Mozilla Common Voice contributors; Django Girls
          Tutorial authors and translators; ELTeC-cze, COST Action Distant Reading (CA16204); FLORES-200, NLLB Team
          2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors; GNOME Documentation Project and its translators;
          NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020'
    dev_scores:
      LAS: 88.69
      UAS: 90.66
      UPOS: 99.15
      words: 2697
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on cs_cltt with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 89.53
          - 92.57
          contractions:
          - 0.0
          - 0.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.78
          - 99.78
  sk_snk.current:
    treebank: sk_snk
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 11888
      words: 116762
      licence: CC BY-SA 4.0
      credit: UD_Slovak-SNK of UD 2.3 conventions/2.18, by Gajdošová, Katarína; Šimková, Mária; Zeman, Daniel
      parts:
      - dev
      - train
      sha256: f04a51fed726c1ea1759ae4ed501b88980d8ad729388d211c0306396901c7708
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; Django Girls Tutorial authors and translators;
          FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors; NTREX-128, Federmann,
          Kocmi and Xin 2022 (Microsoft); Slovak Wikipedia contributors, via WikiGoldSK (Šuba et al. 2023)'
      sources:
      - name: sk/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/sk_snk.current
          sha256: 4c1154d815f7bbcb7a7c473efb717bb56637df72eb8196aef1821c207d4d79ce
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 426
        words: 4235
        weight: 1
        licence: CC0 1.0
        sha256: dba7b46b975cf9b7ddc8c3709add353c59df8586c28c60516a0fa8d16f0499de
      - name: sk/djangogirls
        credit: Django Girls Tutorial authors and translators
        teacher:
          model: best/sk_snk.current
          sha256: 4c1154d815f7bbcb7a7c473efb717bb56637df72eb8196aef1821c207d4d79ce
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 614
        words: 8762
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 68929579ded8616648cff522a9bf96386d0c5e5d31a44194ac5c69023784670f
      - name: sk/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/sk_snk.current
          sha256: 4c1154d815f7bbcb7a7c473efb717bb56637df72eb8196aef1821c207d4d79ce
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 737
        words: 14017
        weight: 1
        licence: CC BY-SA 4.0
        sha256: e04f9d0e2cc57331dedffedeea6ecc01cbee0988d159121f3a8001f2471202bf
      - name: sk/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/sk_snk.current
          sha256: 4c1154d815f7bbcb7a7c473efb717bb56637df72eb8196aef1821c207d4d79ce
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 765
        words: 17411
        weight: 1
        licence: CC BY-SA 4.0
        sha256: e9d6f193d67330f1348234cd0740671290135fba06439beaa8f7f4fa0fe55bb0
      - name: sk/wikipedia
        credit: Slovak Wikipedia contributors, via WikiGoldSK (Šuba et al. 2023)
        teacher:
          model: best/sk_snk.current
          sha256: 4c1154d815f7bbcb7a7c473efb717bb56637df72eb8196aef1821c207d4d79ce
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 765
        words: 14880
        weight: 1
        licence: CC BY-SA 3.0
        sha256: bf554f2b253d03d1527494ce4e6be5e1a4b6100b9d65b8973c5693c29a725e4a
    dev_scores:
      LAS: 88.24
      UAS: 91.81
      UPOS: 96.54
      words: 3002
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sk_snk.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.09
          - 94.31
          contractions:
          - 0.0
          - 0.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  sk:
    treebank: sk
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 92
      words: 895
      licence: CC BY-SA 4.0
      credit: UD_Slovak-SNK of UD 2.0, by Gajdošová, Katarína; Šimková, Mária; Zeman, Daniel
      parts:
      - dev
      sha256: 231e6f52ca549dc4c157cbc26e133030920586e084e8f5450cd653c6c3f2a50f
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; Django Girls Tutorial authors and translators;
          FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors; NTREX-128, Federmann,
          Kocmi and Xin 2022 (Microsoft); Slovak Wikipedia contributors, via WikiGoldSK (Šuba et al. 2023)'
      sources:
      - name: sk/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/sk
          sha256: 8708daf88a4cb404a00ce2fe05ed71929c603a4412eed1a9ac00b0b7449ef8fc
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 256
        words: 2533
        weight: 1
        licence: CC0 1.0
        sha256: 4438b3d5843bcc71e33c58b66ff759ba49c8912ce7b5ba2e4dfac7e22a9095c2
      - name: sk/djangogirls
        credit: Django Girls Tutorial authors and translators
        teacher:
          model: best/sk
          sha256: 8708daf88a4cb404a00ce2fe05ed71929c603a4412eed1a9ac00b0b7449ef8fc
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 369
        words: 5171
        weight: 1
        licence: CC BY-SA 4.0
        sha256: c0c61d741e6cadd8702795abe65d6d6638cc97f11e3939417c239dfb8ae9e205
      - name: sk/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/sk
          sha256: 8708daf88a4cb404a00ce2fe05ed71929c603a4412eed1a9ac00b0b7449ef8fc
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 443
        words: 8571
        weight: 1
        licence: CC BY-SA 4.0
        sha256: b03f473b8ad8a032a1c71085baaac9079ade35f5d1c375c3bda62bf27b500a78
      - name: sk/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/sk
          sha256: 8708daf88a4cb404a00ce2fe05ed71929c603a4412eed1a9ac00b0b7449ef8fc
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 459
        words: 10459
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 7b2027e7cd541fd550cfb2d537acd7eda9c5dd9000f2ab9919d1514ac72fdc4d
      - name: sk/wikipedia
        credit: Slovak Wikipedia contributors, via WikiGoldSK (Šuba et al. 2023)
        teacher:
          model: best/sk
          sha256: 8708daf88a4cb404a00ce2fe05ed71929c603a4412eed1a9ac00b0b7449ef8fc
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 459
        words: 8801
        weight: 1
        licence: CC BY-SA 3.0
        sha256: e31efd73dadeac20b9d4e6307a7e9604ada7f32dc7d3a885e1f0358f32641616
    dev_scores:
      LAS: 88.34
      UAS: 92.28
      UPOS: 95.74
      words: 1244
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sk with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 87.37
          - 91.49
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
  cs_cac.classes.npz: 8cd484313a6258edcede46b2ac90ad43d1cc73bacf57e3a1a2275ca0128988f9
  cs_cac.confidence.json: 62c4fcc27ae4d7f07bcb241e1e3bba3712dfd4572ffe1a9af0e76dea69881a43
  cs_cac.current.classes.npz: dfd6820083741b8a77379a656630385cf56aca11c65f95cf798cc6ab22659986
  cs_cac.current.confidence.json: 455747127085b235021d9f5a4bfac2f790e8a11315e97c2073c924bc890c1cb5
  cs_cac.current.dictionary.json.xz: c45ae92e13779b9732673bc7c8c81aab2099646721cef6ba534e2866f1ab31c6
  cs_cac.current.exceptions.json: 9fd1e822bf0c405060a6e00c1fdd6805912b36d8581a8d90622b6fc2a77cf968
  cs_cac.current.labels.json.xz: eccb8abb63c1fa488d4d5df9b83d1229d116c4a77611a13ce40cbbbe9cc6f3fc
  cs_cac.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  cs_cac.current.tags.json.xz: 57fa997f8d209dea364aa6acd37058c4251d9366ad18de6fde7ea415d4cb30c5
  cs_cac.current.treebank.npz: 418bf0338949b017dddba20ca7d72c752ba4a522a72e2ded8fc75b4c0ba3d2dd
  cs_cac.current.udpipe.model: d524c8f6aee1a4ee115209bb2bece61c5a668fd7822f52ae93078e2399fb0d95
  cs_cac.dictionary.json.xz: ac739f69179a631f74afc2a5f09bc9cec9ea824e14681ec7788990f200995d6e
  cs_cac.exceptions.json: 9fd1e822bf0c405060a6e00c1fdd6805912b36d8581a8d90622b6fc2a77cf968
  cs_cac.labels.json.xz: 91d11cd3c303664e722eb23374cdf361b93175277f2bcf67f2451815a43e6dd4
  cs_cac.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  cs_cac.tags.json.xz: 019f2cd62f5eed2b4b5b65a31a8ff805b6986c29d9131e0dce556b5ab4b4748d
  cs_cac.treebank.npz: 6bb0b6d9657cd935a34e354b35d06dfadf413e11685ee94deb117789dbed63fb
  cs_cac.udpipe.model: 3895e2f6c9cdc008623b44f3f2c3254ec9bfc60196f208f0733cfcb56eefe616
  cs_cltt.classes.npz: 1a73768226cd8fa3927bf1fe0569a31ce0a2a6de0376d1fd0f2c121622c87388
  cs_cltt.confidence.json: 82e1977370e1bfa417e2ffa6f23b12b6d16dc2929d61e2d860e7ce19b474cdd9
  cs_cltt.current.classes.npz: 52991fcbd3f13b561c77ad95cd0276df8b36186e336fba68ebb27e5b8c8e5da7
  cs_cltt.current.confidence.json: 274e0203c7a4a86cb745afd5fd90eaf9df8a36a783992df60a36f2d2c79fce5f
  cs_cltt.current.dictionary.json.xz: 95ca7192196800b44c6760c8e5d168f69be3935c867fb83d62ab03f1db2d3d51
  cs_cltt.current.exceptions.json: edb766d480e8490fb0509ee23dd26f1781dcb639ec9eddbdaa127c83f7524b7b
  cs_cltt.current.labels.json.xz: 24bcf5c939980f7dd207518be91783a4855db025812451529c5e8935be6561af
  cs_cltt.current.marks.json: 2abdf818731c43a988ee8d09bdcfb689fde1a4ae50cca67f49ab3c7a3d98aca7
  cs_cltt.current.tags.json.xz: c8581122a070e09baa077b43d9e68e216dbc58ce1abc9be2f36c2f6ab11f7b5c
  cs_cltt.current.treebank.npz: 3a6a2908a85a22309908963d5818d67843e51be301be2876bb21e04b05d38efb
  cs_cltt.current.udpipe.model: e50bfc036e19c55ffaf22336b831a518d0f2fd4af96ebc1aac78be10af763295
  cs_cltt.dictionary.json.xz: e522fc6396e0a432464083cb27e2c0e70046631db52dedcb090706db6a25fbf2
  cs_cltt.exceptions.json: 854b33c0b8437f661ce9aeadc322d0ccead655dd229328d9a5b7468508192cb8
  cs_cltt.labels.json.xz: 7a330e3d6d964991f100f7616d6d9c849e7df8d3eb73e91caa9b5b0980521731
  cs_cltt.marks.json: fef34c7b8d7fa0bb5e3300f242afb41568cb654fda74c12d12f4738364525820
  cs_cltt.refiner.json.xz: b952b59b287422fb77e3e669b5d588f6cc21293eedab6068af4a891a090a8ce8
  cs_cltt.tags.json.xz: 9aa7ce073985fa0d7b9e94d3a02ad741e64a3980f606aa4434cb7333f3c2ca9d
  cs_cltt.treebank.npz: cf257a01c838208a88d88f58608fb8df36a97fe578adbd1ab97106c00b5e1ace
  cs_cltt.udpipe.model: 63224beffdaa5887ef96c07dea32ed53ba243e07a51e5345b67c9b2414643d8d
  encoder.npz: 8590a5c0f93eea74880f8dbba271e35497c9d00d90834dc3e83120a64dea9f58
  lexicon.json.xz: 631b5dc21c09c489fa3b977f79bef568509f54fad2b22cd8d362f2f29bd11957
  perceptrons.npz: 1405fe097aa615cb7823dd554981920c28ae53153a77a306c70c1caaef943ed6
  refiner.npz: 869a4400b3216e68b4436b2c1b968ea92bee9426c2406b3c3d7102a40fb266b4
  seen.bin: 93e8791fb20de444f809d31c0b5ad1fda287205297b26b2890dd004a664c111a
  sk.classes.npz: 423b9004371283175f314b40a0d5ee40f22c28cced321da5ed7cf9e687094ef9
  sk.confidence.json: 1f25dd73fb6cdbc1dedff67f259e27e4673470f7b66c9e3d926a85f8287eb16d
  sk.dictionary.json.xz: a3df420924a235ebce364bec6cea1d3da36d48c6488080682ffaceeaff95feea
  sk.exceptions.json: 9d3c70b294a19d2b719dfd42ee1d1e94e9d178cfc871d2f77a5ef0dd4b01b5bc
  sk.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sk.refiner.json.xz: 173ba4eed21500620abeeaa723bc9df1c38b3fb37aec27be3e451ec063cf17f3
  sk.tags.json.xz: 001cdf07d02cbdf465f9a59841e4e9b2dc4243b30ede2f80db5a49a464a9c68b
  sk.treebank.npz: 9607ee86441a564c6323a7480f0a79bdb6717a0cbd74a43e8a48e57dd7f39a07
  sk.udpipe.model: 1cd27f5ba7bceea586c61fc587367098c3d551e1f032b8c2b0142efb40a8598b
  sk_snk.current.classes.npz: a6caaefa8cf847ef5fdc8c439390f1ca48dfc0bb0c65785a56b48e59330ee190
  sk_snk.current.confidence.json: cade620163fd2ebacce37d46f8b7eb40ff197bb5066caca99166b77ce82ba4fe
  sk_snk.current.dictionary.json.xz: dc513c95a1656a7aed4913d1c3d71b9dcadd46cc62c126b3dea42733a8374155
  sk_snk.current.exceptions.json: ed9fb15c6ea3b34c38e6cc8a073a34b7aa1400a220ad050d68d9f60cb4d24e61
  sk_snk.current.labels.json.xz: 104b13bd5876895e1acc88fd28269d2a7c7156670a702b4381114655573d3291
  sk_snk.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sk_snk.current.refiner.json.xz: 798364b14ec11b74e05342aa4faa6cf9cb8d742d11900f9ea146c258d08dfc5e
  sk_snk.current.tags.json.xz: 05cd18940e0631310814cf3737db37602241c222db8f7f31cdb51af14b5d7a1d
  sk_snk.current.treebank.npz: 69649c76777afbc8c478bfc2a5df6a6863d409076c4fd22c5ccd04d9b75b9743
  sk_snk.current.udpipe.model: b66ef0f579469cb257b10438d9a08963733bbd3728d0bd2293f90afabc19af5a
  tagger.npz: fdea5c7c6128e543e6da5afff876bd1d3f5263a9aefc3e66448229d35410d7d9
