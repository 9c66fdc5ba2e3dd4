format: 4
parser: covington
treebank: el_gud.current
tagger: own
training_data:
  sentences: 6988
  words: 130328
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 73400320
  raw: 74448896
provenance:
  built_by: scripts/build-models --device torch-cpu greek-armenian
treebanks:
  el_gud.current:
    treebank: el_gud
    conventions: current
    scripts:
    - Greek
    training_data:
      sentences: 966
      words: 13374
      licence: CC BY-SA 4.0
      credit: UD_Greek-GUD of UD 2.17, by Markantonatou, Stella; Stamou, Vivian; Vak, Socrates
      parts:
      - train
      sha256: b1b93a7599c90744d305a81d89ef8374b68463317c0e1485825fef7cecead7bd
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; Django Girls Tutorial authors and translators;
          FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors; Global African Storybook
          Project authors and translators (named in each story); GNOME Documentation Project and its translators;
          NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020; Wikipedia contributors (dump of 2023); XQuAD, Artetxe, Ruder and Yogatama 2020;
          SQuAD; Wikipedia contributors'
      sources:
      - name: el/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/el_gud.current
          sha256: 258418b3f7e77dff8905a0942c3e629bbe87f0486c085bc35b22da61a8bea3da
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 811
        words: 9574
        weight: 1
        licence: CC BY
        sha256: 73062d24c34a3e67b6fe5dddc7113faee386fe40d2b1920d71e2f3ce20b337e6
      - name: el/djangogirls
        credit: Django Girls Tutorial authors and translators
        teacher:
          model: best/el_gud.current
          sha256: 258418b3f7e77dff8905a0942c3e629bbe87f0486c085bc35b22da61a8bea3da
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 840
        words: 12836
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 787e0fc9b9ce699bfb68282239eb2ab7162caba4a0bd15db457d96bf8bf4c7a6
      - name: el/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/el_gud.current
          sha256: 258418b3f7e77dff8905a0942c3e629bbe87f0486c085bc35b22da61a8bea3da
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1145
        words: 26520
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 093d8c03e85eb1d4542c02398e5bada606bff36ce00b506da0c74b1ddc4a7632
      - name: el/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/el_gud.current
          sha256: 258418b3f7e77dff8905a0942c3e629bbe87f0486c085bc35b22da61a8bea3da
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1270
        words: 32967
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 7c82d52a16d99e3b6ccc11835714df263b914f1563eb3724a2a7e8c41cd1f1a0
      - name: el/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/el_gud.current
          sha256: 258418b3f7e77dff8905a0942c3e629bbe87f0486c085bc35b22da61a8bea3da
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1270
        words: 10454
        weight: 1
        licence: CC0 1.0
        sha256: 783000a5f28e3b296ef20aa6297799512bb4fb7cb33d8c27604612c21a4c2ab0
      - name: el/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/el_gud.current
          sha256: 258418b3f7e77dff8905a0942c3e629bbe87f0486c085bc35b22da61a8bea3da
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1270
        words: 25759
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 1c1752209614df752beff0cb1dc034ac4d0efcd999d97aa4dbbd75d5fbdf2296
      - name: el/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/el_gud.current
          sha256: 258418b3f7e77dff8905a0942c3e629bbe87f0486c085bc35b22da61a8bea3da
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1270
        words: 21944
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 6896a1cf668a978e19d04816987bdf32b122449488f9d1599b3f338338990ea1
      - name: el/wikipedia
        credit: Wikipedia contributors (dump of 2023)
        teacher:
          model: best/el_gud.current
          sha256: 258418b3f7e77dff8905a0942c3e629bbe87f0486c085bc35b22da61a8bea3da
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1270
        words: 33253
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 838bf540964a0eb5bf30a0ba5a8ae6e421444462ce3e0776b765a2a8332da26d
      - name: el/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/el_gud.current
          sha256: 258418b3f7e77dff8905a0942c3e629bbe87f0486c085bc35b22da61a8bea3da
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1270
        words: 8558
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 0e1bb3d7099151602d6db2225180aac5e83620a002a1adb38bc2e851c17bbba4
    dev_scores:
      LAS: 89.57
      UAS: 93.54
      UPOS: 96.77
      words: 1486
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on el_gud.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.04
          - 99.04
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.9
          - 99.9
  grc_ptnk.current:
    treebank: grc_ptnk
    conventions: current
    scripts:
    - Greek
    training_data:
      sentences: 1045
      words: 26218
      licence: CC BY-SA 4.0
      credit: UD_Ancient_Greek-PTNK of UD 2.17, by Swanson, Daniel
      parts:
      - dev
      - train
      sha256: 74a5e09217d506d02ee2dd11e608f7df63a6990790a5e20468368183fd78584e
    dev_scores:
      LAS: 82.38
      UAS: 87.16
      UPOS: 96.5
      words: 2945
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on grc_ptnk.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 85.71
          - 86.67
          contractions:
          - 0.0
          - 0.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.95
          - 99.95
  sq_staf.current:
    treebank: sq_staf
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 159
      words: 2870
      licence: CC BY-SA 4.0
      credit: UD_Albanian-STAF of UD 2.18, by Talamo, Luigi; Luftiu, Edita; Kote, Nelda; Rushiti, Rozana; Çepani,
        Anila
      parts:
      - dev
      - train
      sha256: f32a3671f2b9fc9cb2d6eb31ba9a80c6df9ff0d23ba0aaa20b565405ca085653
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
      sources:
      - name: sq/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/sq_staf.current
          sha256: 7e8fc011955de2e897c5ae85a7e37b6bb4a383ff861e5976f776c4ae404403ec
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 577
        words: 8766
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 92593feb71d1d7b98aa75a611300cd4e6e8cb6d16f725834c168913c65f25bed
      - name: sq/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/sq_staf.current
          sha256: 7e8fc011955de2e897c5ae85a7e37b6bb4a383ff861e5976f776c4ae404403ec
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 577
        words: 4523
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 00666e0cc252a605674c082da1c2e5d3ccf05681a6dac7e575777a5adeeb65b8
      - name: sq/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/sq_staf.current
          sha256: 7e8fc011955de2e897c5ae85a7e37b6bb4a383ff861e5976f776c4ae404403ec
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 577
        words: 14127
        weight: 1
        licence: CC BY-SA 4.0
        sha256: beb6b9b9e7435b00a3ba5b746bc62d1ef59a81b3ac79fd0ba88bcfd7243a9678
      - name: sq/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/sq_staf.current
          sha256: 7e8fc011955de2e897c5ae85a7e37b6bb4a383ff861e5976f776c4ae404403ec
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 577
        words: 15776
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 10d6c300e832bd83ac033ddd9cf146360b4886da60d3c49003b406f626455701
      - name: sq/exams-wikipedia
        credit: EXAMS, Hardalov et al. 2020; Wikipedia contributors
        teacher:
          model: best/sq_staf.current
          sha256: 7e8fc011955de2e897c5ae85a7e37b6bb4a383ff861e5976f776c4ae404403ec
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 577
        words: 13529
        weight: 1
        licence: CC BY-SA 4.0
        sha256: d36c652fc29e2a0a1d60162b08869b8949f15fc67401b1bd897db1fd4d778220
    dev_scores:
      LAS: 77.88
      UAS: 85.98
      UPOS: 91.9
      words: 321
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sq_staf.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 90.0
          - 97.56
          contractions:
          - 80.0
          - 80.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 98.74
          - 98.74
  hy_bsut.current:
    treebank: hy_bsut
    conventions: current
    scripts:
    - Armenian
    training_data:
      sentences: 1574
      words: 28543
      licence: CC BY-SA 4.0
      credit: UD_Armenian-BSUT of UD 2.16, by Yavrumyan, Marat M.
      parts:
      - dev
      - train
      sha256: 643c24a3ad381d044371fa9fa4fb080476f17b36ada1525a577843efd9c24854
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
      sources:
      - name: hy/djangogirls
        credit: Django Girls Tutorial authors and translators
        teacher:
          model: best/hy_bsut.current
          sha256: 366d7df838787dc6a7d77502c4d7daf2ab781b0f925e412ccbfdd7b2061b4070
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 394
        words: 9000
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 0bfce0fb861696e2ee2b800fc5659a4df96f761e479c425519cd0351d95a6c79
      - name: hy/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/hy_bsut.current
          sha256: 366d7df838787dc6a7d77502c4d7daf2ab781b0f925e412ccbfdd7b2061b4070
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 761
        words: 5080
        weight: 1
        licence: CC BY 2.0 FR
        sha256: c12396a204d9756794e0ebcd2e31eface64ee78dff84caf2abdde1ca5e8e287f
      - name: hy/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/hy_bsut.current
          sha256: 366d7df838787dc6a7d77502c4d7daf2ab781b0f925e412ccbfdd7b2061b4070
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1000
        words: 21561
        weight: 1
        licence: CC BY-SA 4.0
        sha256: c52b56c58c55a89fe477603e1697bb57ddcc713e077fac138e0911c6ff61118f
      - name: hy/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/hy_bsut.current
          sha256: 366d7df838787dc6a7d77502c4d7daf2ab781b0f925e412ccbfdd7b2061b4070
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1519
        words: 34128
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 48e71da1d30dccbc3edb1ffc3fb3fd89bccf4f30b2d05cd158e05473cf4e911a
      - name: hy/wikipedia
        credit: Wikipedia contributors (dump of 2023)
        teacher:
          model: best/hy_bsut.current
          sha256: 366d7df838787dc6a7d77502c4d7daf2ab781b0f925e412ccbfdd7b2061b4070
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1519
        words: 29041
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 2eaa73b9f8778943cf316d58ddb5c27ccafb002291aedc55e5c9814887dcb6b1
    dev_scores:
      LAS: 83.01
      UAS: 87.73
      UPOS: 96.91
      words: 3007
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on hy_bsut.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.61
          - 99.61
          contractions:
          - 84.21
          - 84.21
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.63
          - 99.63
  hy_armtdp.current:
    treebank: hy_armtdp
    conventions: current
    scripts:
    - Armenian
    training_data:
      sentences: 854
      words: 18251
      licence: CC BY-SA 4.0
      credit: UD_Armenian-ArmTDP of UD 2.4/2.18, by Yavrumyan, Marat M.
      parts:
      - dev
      - train
      sha256: fe5d99b0e08a115d24d305ab0b373644f0972d7b793197671de97e24cf0a0098
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
    dev_scores:
      LAS: 79.07
      UAS: 84.86
      UPOS: 95.47
      words: 2074
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on hy_armtdp.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.39
          - 99.15
          contractions:
          - 88.89
          - 88.89
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.78
          - 99.78
  hyw_armtdp.current:
    treebank: hyw_armtdp
    conventions: current
    scripts:
    - Armenian
    training_data:
      sentences: 1091
      words: 21527
      licence: CC BY-SA 4.0
      credit: UD_Western_Armenian-ArmTDP of UD 2.8/2.17, by Yavrumyan, Marat M.
      parts:
      - dev
      - train
      sha256: ba7b91a8ec7c5fe0d104bf9df3c20b5fd4c84bd176c4d2716547bccf63e870e1
    dev_scores:
      LAS: 72.08
      UAS: 80.85
      UPOS: 91.52
      words: 2407
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on hyw_armtdp.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.89
          - 98.63
          contractions:
          - 94.21
          - 94.21
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  ka_glc.current:
    treebank: ka_glc
    conventions: current
    scripts:
    - Georgian
    training_data:
      sentences: 416
      words: 8507
      licence: CC BY-SA 4.0
      credit: UD_Georgian-GLC of UD 2.17, by Lobzhanidze, Irina
      parts:
      - dev
      sha256: 24770ec7c373df1b7aad9224624885a7fba919e9897e1b2a6eaeb6a9170b428f
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
      sources:
      - name: ka/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ka_glc.current
          sha256: b51eb3b04cd05a4d93448b7b2b8a5474840e33e7ed9ac6bb77076f014d0041e9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1139
        words: 21663
        weight: 1
        licence: CC BY-SA 4.0
        sha256: bf43a2c24ec7e08ec07b6406bc29b2ac9c3fc3da5874712bd63cf307904c4f00
      - name: ka/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/ka_glc.current
          sha256: b51eb3b04cd05a4d93448b7b2b8a5474840e33e7ed9ac6bb77076f014d0041e9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1139
        words: 6921
        weight: 1
        licence: CC BY 2.0 FR
        sha256: ad936faabeb9f9471a84e9841c0ce54d042796384a9c887bb2c05f2a4e172ce3
      - name: ka/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ka_glc.current
          sha256: b51eb3b04cd05a4d93448b7b2b8a5474840e33e7ed9ac6bb77076f014d0041e9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1139
        words: 12171
        weight: 1
        licence: CC0 1.0
        sha256: 20ea5d0444d8df5eddd025edec0e3c96f159728f70c3967faca5e83f1f662bfe
      - name: ka/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ka_glc.current
          sha256: b51eb3b04cd05a4d93448b7b2b8a5474840e33e7ed9ac6bb77076f014d0041e9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1139
        words: 24635
        weight: 1
        licence: CC BY-SA 4.0
        sha256: b234bcde63b072b30697889267951fcb1efd3f01bde8674584895ee8a1048a6a
    dev_scores:
      LAS: 78.33
      UAS: 81.69
      UPOS: 96.03
      words: 983
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ka_glc.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 95.52
          - 95.52
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.08
          - 99.03
          exceptions.json:
          - 100.0
          - 100.0
  ka_gnc.current:
    treebank: ka_gnc
    conventions: current
    scripts:
    - Georgian
    training_data:
      sentences: 883
      words: 11038
      licence: CC BY-SA 4.0
      credit: UD_Georgian-GNC of UD 2.17, by Meurer, Paul
      parts:
      - dev
      - train
      sha256: 439520a5514bede0920e97c6c0cd7c958fb1ea080fdcbe5a8c619773ad6f9d01
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
    dev_scores:
      LAS: 77.42
      UAS: 85.08
      UPOS: 93.71
      words: 1240
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 74448896
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ka_gnc.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.94
          - 97.37
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 98.31
          - 98.31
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
  max_vocabulary: 22000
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
  el_gud.current.classes.npz: eb52b03b3d6ec9c4d3f885f934a2bdb5b79d96ee7722df604510061d50992163
  el_gud.current.confidence.json: c4c303196f9bc7d282c02ffd906a772a712ccb7887a1a67e362ae93b3aec84be
  el_gud.current.dictionary.json.xz: 81fbbe530040d4ee8068d1e436c65c5abbaa151beb1e1d2c17ce237e4be6bd44
  el_gud.current.exceptions.json: 53a39a78ee6525296a862ede17e812f653798a85337e110418b01cb6e1a74c72
  el_gud.current.labels.json.xz: 65aae4b65add385e14b94aaf465d1857fac81ad706b698c41753229e721e1b53
  el_gud.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  el_gud.current.tags.json.xz: 32662d954a77bb26539989246e21e5783e554e85e1a97e0c0d39c9d0887f0596
  el_gud.current.treebank.npz: bb7e704c2142a5ee8f8f4f5105ce133118f7549fa7437d486435f007ffa075b0
  el_gud.current.udpipe.model: 65ef17fcd4303489bbfa5e95fcff8df7a3c4d8ca64388ac2f48658195de684f5
  encoder.npz: e6f021ed56b8f946f97a131d524fdf2901db5819b3c8353a6da7c56038f03eaa
  grc_ptnk.current.classes.npz: a602b8f0528c2f06bdcd7794014d1cee3e9a5bdfb61e2ca6c78d3114e104cafa
  grc_ptnk.current.confidence.json: f32a3927902d6d98477ac34f794adddc492925977e7c0a83c34f767991b4779c
  grc_ptnk.current.exceptions.json: 3a3ca82ca103268ea7881739df0b946d7c5aa1314dcdedd651990d5ddb12cbda
  grc_ptnk.current.labels.json.xz: f177c1b59c6018b4b4e2998eabd3221e022af85ec777394f4bed1cde909e5ac6
  grc_ptnk.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  grc_ptnk.current.refiner.json.xz: 625a8142159b180bae481fb0ad3a0c8a9d31ba332a652cbfc5abd1cb0de69c21
  grc_ptnk.current.tags.json.xz: 743fbc74fd2b170cbb6787237e1597380d30394244779f4741b80905e294ce53
  grc_ptnk.current.treebank.npz: 9092f983bfb1d7670a9445c93df8ac2f5f2d7e5e9d0d87a61cbe3b8b03d12ff9
  grc_ptnk.current.udpipe.model: e45689a42332acb62a981f158eddd8adb37eb7f09313656a2ae9f405ff699a43
  hy_armtdp.current.classes.npz: 17f29f60bc729e45c9377700c3b5a80cca07bc743c082e6cb4f55134559a0a82
  hy_armtdp.current.confidence.json: 874355fa9fbfb34efe96ec022b5ea99061bf0cf1991bbddbaf9dfdbeeeb8c7f2
  hy_armtdp.current.dictionary.json.xz: d048c82f13a4b401c250cea16b75dd24cdc38d861ccbbb2fc10d221906374163
  hy_armtdp.current.exceptions.json: c6c25cf37da52731c0f3600290d49ef22cf24c38ffca496c1025df0fbf79bc6c
  hy_armtdp.current.labels.json.xz: abe91bf044ab56679c44b7e32e95936aac9886e9678f076ab1562da0f42893e9
  hy_armtdp.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  hy_armtdp.current.refiner.json.xz: 2e81af387dbdcbd735f9a62fd44de1022761b73bc62c6deeafe016829b3557cc
  hy_armtdp.current.tags.json.xz: d5b5d1d556715a94fc57613dffa22c5aa42e4ed08569c61c6a31f97f99dc511d
  hy_armtdp.current.treebank.npz: 14eb4f3dbb8ff15280610a6803a09b7941bc8356717db5d20d9cfaf7f2129936
  hy_armtdp.current.udpipe.model: 19835631fefa9d09d7ba114b447360a07ca065dd8ebac2a5e5402182be63d5f5
  hy_bsut.current.classes.npz: 6721cbdd95b9b62efda175ea38beece75d1f71e966226a28600ef328003c8303
  hy_bsut.current.confidence.json: 10f0c766b7c7f4b85e7babc0788fe428b9685de3618aaf30f3f3fb643725b5d9
  hy_bsut.current.dictionary.json.xz: 4d0a6ca387dc35f52e7aaeecab9b6321a10050e0669b5eb939d9e44745bd8b25
  hy_bsut.current.exceptions.json: 81581fdd25006bfab76e1cc04167838efbbc54fb9d70108a188075e10978b635
  hy_bsut.current.labels.json.xz: eba3a2b44219548cb960d7c081d8d4f5fe997645ca301e1f087e5f4bb52f57c9
  hy_bsut.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  hy_bsut.current.tags.json.xz: 9c74ef3d60f7b346d7911a50f116d29713ff2700e441eaa3e400826b87fe7a45
  hy_bsut.current.treebank.npz: 36aad94712d643eebfd49abc6f84b08cb30a7a06638a2315f3a8e0a6d2e03c13
  hy_bsut.current.udpipe.model: 4025413f9a3b34a705b053e21212af1d63e8bd99a8d5c3e77eaf3c3c62141bcf
  hyw_armtdp.current.classes.npz: 44825d1244a68cba5ee1bc84f6800304b77ee33e4e71c31df4266815f8b5931d
  hyw_armtdp.current.confidence.json: c09a65901c70efed7fb8214e3d3423000700d1e5ce6f63d93f3a7d3b744398de
  hyw_armtdp.current.exceptions.json: 244d33b4ca6e49c54212b0013cb2f8a075827a03c693aa46e3b66dda44112e6e
  hyw_armtdp.current.labels.json.xz: f964aaecacc9eb26f9532434d4aac91d409ce635b7135ec8de1283a17518c12c
  hyw_armtdp.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  hyw_armtdp.current.refiner.json.xz: 0a14f1865f4d949f5cd9da6b3e31a0573cd8d6747005d87f799388e25de66dcf
  hyw_armtdp.current.tags.json.xz: 3dafd7d8afb39d5dab17844258fa820cb6ba002b2dec357ab7042e486be965dc
  hyw_armtdp.current.treebank.npz: 6ebb3622ca8be68ebb672519c812165320b309ec32903f013409dc24fe16bd40
  hyw_armtdp.current.udpipe.model: 6d1c42b1ca6477f4e0936623304f9fc8b4ac895160a8c14526092363fedb6b95
  ka_glc.current.classes.npz: b8683b839bf68e4e944c1ee16cab25d7e0abdbc65c1e0740a9c13c0f283729d8
  ka_glc.current.confidence.json: 34a29d762ba081227b380d5fe8f4d73780a20eae2f9f4d84f99d4ac28fd1fd5c
  ka_glc.current.dictionary.json.xz: a99386c1d5bbe30277a66cc8f3e92a144c7801856aafea79eb556c9c16bd3b16
  ka_glc.current.exceptions.json: 587064e52f9d21ad63517a76f4c96b891ea826ff1fe87269beb0c8fa7946c58c
  ka_glc.current.labels.json.xz: 5fe58591fec2de5a38df786212822cee290690f60e3fb979135b47d6554158ea
  ka_glc.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ka_glc.current.tags.json.xz: 61ddadf7108979c30b3ccdd312d5a0a4c1903d72cf72254689a7a6f5f19a96a6
  ka_glc.current.treebank.npz: 0c78fe80887e405b5edc15cfe6545374cd5b7d094ee83329fbbc3b7ce8d150af
  ka_glc.current.udpipe.model: 7396f44db2153fbf86093c178f820e7255e677347afdbd4d1dee751eea01306e
  ka_gnc.current.classes.npz: a2cdf01fe8e3b6868c71f5a5dafd8754953b344e59596384847b80fc2aef6b59
  ka_gnc.current.confidence.json: f92ba89926fb97a2baab54a1e64aed69f1d281dfe5625b0ce2e3b15cd2e08bc7
  ka_gnc.current.dictionary.json.xz: 418b72f8940464cea3a4c0e53cc80a4b4b23dd5183d755407fad7c57179d7538
  ka_gnc.current.exceptions.json: bcb97cc5be342f9469c3a720df16f3f190be8659a0c751a7ba3cfe2982722588
  ka_gnc.current.labels.json.xz: 071451df0aa67fb667c535a077616b900d485a118bfa37664e0f46b8eabc4952
  ka_gnc.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ka_gnc.current.refiner.json.xz: 00bd67ba4dc509e078429f32c0653860add425485b8fe90519b7ade1c7728f8f
  ka_gnc.current.tags.json.xz: 383627c24f7aa9ad6eb6776147f491c0124702a576b15ba4506473a2c07c6d04
  ka_gnc.current.treebank.npz: 7f0ced5d80547e2dbd0537aceb99b5e27acc266bf4a821fcddffcd48ac2f6bf2
  ka_gnc.current.udpipe.model: 2b5d8d28c9e6553d8bd9c650c35ad4ef6fc6f90382808b65826d7e9b8346e555
  lexicon.json.xz: 8cc1c47a5f9041c33e5f528c2c758ee6f7c9e954a74a2762812279f40a0bf328
  perceptrons.npz: b258c600811d031b6b19453bec15c12729da024039e422a509ecd8800fbdb990
  refiner.npz: 4f4896978f2b8db0260db0e9a42d5dbecfbc1266433aa64b7a7f45a59988eb1d
  seen.bin: a47c21d984d6b22b6ee172a39e7911777b601a060c9b7af3ed402f2fd4ddb01e
  sq_staf.current.classes.npz: 1b65032b3b0e4f3035b0433f99b4ac982df903d25bb5b09607cd7b444c678b79
  sq_staf.current.confidence.json: 34497240f91a7b5a5e1a31120665519fe5c1d72fc148ac6db7e69e903d779d7a
  sq_staf.current.dictionary.json.xz: eb9953e4b0e51653b690a4b2ec1b420ab69ed5fcc79138f9aafa01aa6a136cd4
  sq_staf.current.exceptions.json: c8c26c9282176ba3768958615cdf71c42ea2b6042204d90bc1eb261d450e56f1
  sq_staf.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sq_staf.current.refiner.json.xz: 15fb777d2dc636f80b1515275194aa41233aee885dbc6d9dc1190440d6717420
  sq_staf.current.tags.json.xz: 0d6021d14431a2277d9e8c0cc54ecf5df2baa716dc7b7d52260490e08778badf
  sq_staf.current.treebank.npz: 2c1bbae1c9edf7904bd9ec8782bfe36187d4fa5876cf02053a197a356dcdf378
  sq_staf.current.udpipe.model: 3dedbc2d49dccb9e17783292e63e6dc659e740cc791d238144f429146292438d
  tagger.npz: 8ae1cf0479527ad40f6222994506f8734179ce9e4114f38932f23fd137ef7fbf
