format: 4
parser: covington
treebank: uk_parlamint.current
tagger: own
training_data:
  sentences: 15402
  words: 282420
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: hsb
    words: 460
    licence: CC BY-SA 4.0
    credit: UD_Upper_Sorbian-UFAL of UD 2.0, by Zeman, Daniel; Nedoluzhko, Anna
dev_scores:
  LAS: null
footprint:
  psegmor: 75497472
  raw: 85983232
provenance:
  built_by: scripts/build-models --device torch-cpu ukrainian-polish
treebanks:
  uk_parlamint.current:
    treebank: uk_parlamint
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 2111
      words: 36872
      licence: CC BY-SA 4.0
      credit: UD_Ukrainian-ParlaMint of UD 2.15/2.16, by Shvedova, Maria; Lukashevskyi, Arsenii
      parts:
      - dev
      - train
      sha256: 5bf217ae8cd296e202f2c0120462bb879473d4e0dba9ea4a8846dd1a5fa51b17
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; Global African Storybook Project authors and translators (named
          in each story); NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org),
          via the Tatoeba Challenge, Tiedemann 2020; UA-GEC, Syvokon and Nahorna 2021 (Grammarly); Wikipedia contributors
          (dump of 2023)'
      sources:
      - name: uk/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/uk_parlamint.current
          sha256: 0017fcd0453c63118d3346f33c30cb4a7dc2783b4853f2eb4a747436e2099279
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 761
        words: 8085
        weight: 1
        licence: CC BY
        sha256: 4e8dec24b0c42dd6553d5b979f2b056784ac4efa388a581ec1120799e1f36a96
      - name: uk/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/uk_parlamint.current
          sha256: 0017fcd0453c63118d3346f33c30cb4a7dc2783b4853f2eb4a747436e2099279
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1140
        words: 22582
        weight: 1
        licence: CC BY-SA 4.0
        sha256: e43a7a2fbd73d5c489558284bc5cfec1ccde4dee9c2a032b3119aff86cc25611
      - name: uk/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/uk_parlamint.current
          sha256: 0017fcd0453c63118d3346f33c30cb4a7dc2783b4853f2eb4a747436e2099279
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1968
        words: 45278
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 484b3e15b85c137c857d48ae9a7f6bcbc68faa8441fe592297f7e82f9ca5c365
      - name: uk/wikipedia
        credit: Wikipedia contributors (dump of 2023)
        teacher:
          model: best/uk_parlamint.current
          sha256: 0017fcd0453c63118d3346f33c30cb4a7dc2783b4853f2eb4a747436e2099279
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3182
        words: 66752
        weight: 1
        licence: CC BY-SA 3.0
        sha256: e2996d6182d22f405f2edac2341a3fb5e9e872907e208095e58619d19321040b
      - name: uk/ua-gec
        credit: UA-GEC, Syvokon and Nahorna 2021 (Grammarly)
        teacher:
          model: best/uk_parlamint.current
          sha256: 0017fcd0453c63118d3346f33c30cb4a7dc2783b4853f2eb4a747436e2099279
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3182
        words: 51218
        weight: 1
        licence: CC BY 4.0
        sha256: fbc9a40353e98fc17037809125a9d547baf7cfc21207595e7507489410779c27
      - name: uk/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/uk_parlamint.current
          sha256: 0017fcd0453c63118d3346f33c30cb4a7dc2783b4853f2eb4a747436e2099279
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3182
        words: 29976
        weight: 1
        licence: CC0 1.0
        sha256: 3442205708026017d69cc158acaff1ddf0867de7b895d7d58245f7c01f8f75b6
      - name: uk/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/uk_parlamint.current
          sha256: 0017fcd0453c63118d3346f33c30cb4a7dc2783b4853f2eb4a747436e2099279
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3182
        words: 19316
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 6bc0b76e2aadeecc538e7d9c0e2ce041cf195526f4df13e33e85a4f6aed65c07
    dev_scores:
      LAS: 86.1
      UAS: 88.94
      UPOS: 98.67
      words: 3001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 75497472
      raw: 85983232
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on uk_parlamint.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.9
          - 99.9
  be_hse.current:
    treebank: be_hse
    conventions: current
    scripts:
    - Cyrillic
    - Latin
    training_data:
      sentences: 1450
      words: 19973
      licence: CC BY-SA 4.0
      credit: UD_Belarusian-HSE of UD 2.6/2.17, by Lyashevskaya, Olga; Peljak-Łapińska, Angelika; Petrova, Daria;
        Shishkina, Yana
      parts:
      - dev
      - train
      sha256: baf16ce636350b115bc07420e8c5c871ef239c6834ba6bb73962ab20f539e639
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors;
          NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020'
      sources:
      - name: be/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/be_hse.current
          sha256: 5a5383bd6f11d4c8fcb27f667b1215d4921e3808f1fccf94410cc8764655eeb3
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1228
        words: 23595
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 3530d26641492517a48b0fb097c065fc77a707c81591a652f45d2171634d9690
      - name: be/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/be_hse.current
          sha256: 5a5383bd6f11d4c8fcb27f667b1215d4921e3808f1fccf94410cc8764655eeb3
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1228
        words: 27798
        weight: 1
        licence: CC BY-SA 4.0
        sha256: b32722ace21355071e45f719e750147eda06d1b52b641ae5d140ca26a4de3df3
      - name: be/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/be_hse.current
          sha256: 5a5383bd6f11d4c8fcb27f667b1215d4921e3808f1fccf94410cc8764655eeb3
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1228
        words: 8547
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 73910d959877bc6a7b9ae860cda6e2c41d2b646e5aaf2d716b04b613b8ccbbe6
    dev_scores:
      LAS: 83.92
      UAS: 87.14
      UPOS: 96.86
      words: 2232
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 75497472
      raw: 85983232
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on be_hse.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.11
          - 98.11
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 97.88
          - 97.88
  orv_rnc.current:
    treebank: orv_rnc
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 1864
      words: 53125
      licence: CC BY-SA 4.0
      credit: UD_Old_East_Slavic-RNC of UD 2.13/2.16, by Lyashevskaya, Olga; Sitchinava, Dmitri
      parts:
      - dev
      - train
      sha256: 46d6ed293a9d348ece20f733d1090ad61dfa6a7ced37365bc3dad03678f6b8ee
    dev_scores:
      LAS: 68.84
      UAS: 73.18
      UPOS: 96.82
      words: 3020
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 75497472
      raw: 85983232
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on orv_rnc.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.17
          - 99.17
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.77
          - 99.77
  pl_mpdt.current:
    treebank: pl_mpdt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1470
      words: 34248
      licence: CC BY-SA 4.0
      credit: UD_Polish-MPDT of UD 2.17, by Tomaszek, Kamil; Wróblewska, Alina; Wieczorek, Aleksandra
      parts:
      - dev
      - train
      sha256: 54d034aef47321e99f464219bfeccae8bd4558236254c728c6ff0bcb2c325de8
      dictionary:
        name: Morfeusz's dictionaries
        licence: BSD-2-Clause
        credit: 'Morfeusz''s dictionaries (BSD-2-Clause): Zygmunt Saloni, Marcin Woliński and others, through spacy-lookups-data'
      sources:
      - name: pl/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/pl_mpdt.current
          sha256: fe07dd159147f3063c2967877a7c2d8d7272d2ebe2906864128f214486cb2e2c
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 733
        words: 8044
        weight: 1
        licence: CC BY
        sha256: 534c1a3275e9327398bf9aba506c91c02fc0beb7eb6e60ee03cb66d99656b86b
      - name: pl/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/pl_mpdt.current
          sha256: fe07dd159147f3063c2967877a7c2d8d7272d2ebe2906864128f214486cb2e2c
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 768
        words: 12418
        weight: 1
        licence: CC BY-SA 4.0
        sha256: ee9ae8490c796f96c9f67a3676750bcf59ba5f8dd2391ad8c040c8fd319cd8e0
      - name: pl/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/pl_mpdt.current
          sha256: fe07dd159147f3063c2967877a7c2d8d7272d2ebe2906864128f214486cb2e2c
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1130
        words: 22766
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 2d1c86d0078c4dcd4cc0d53b67eda5360ab614e940f505760849664e1714fbe6
      - name: pl/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/pl_mpdt.current
          sha256: fe07dd159147f3063c2967877a7c2d8d7272d2ebe2906864128f214486cb2e2c
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1969
        words: 45641
        weight: 1
        licence: CC BY-SA 4.0
        sha256: fe81959eed735d60d0d1d8420420f1179c9fdd1678361dbb8951d91805a1bcad
      - name: pl/exams-wikipedia
        credit: EXAMS, Hardalov et al. 2020; Wikipedia contributors
        teacher:
          model: best/pl_mpdt.current
          sha256: fe07dd159147f3063c2967877a7c2d8d7272d2ebe2906864128f214486cb2e2c
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3811
        words: 64609
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 69e9204dd9b8672d2d6e3b3ddc8bd79526e671be3db4679d2b3192ed6b652437
      - name: pl/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/pl_mpdt.current
          sha256: fe07dd159147f3063c2967877a7c2d8d7272d2ebe2906864128f214486cb2e2c
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3811
        words: 35218
        weight: 1
        licence: CC0 1.0
        sha256: d4de089672e20577afe970a3a6759b20e8c53325cd0ca58adde74541358ab260
      - name: pl/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/pl_mpdt.current
          sha256: fe07dd159147f3063c2967877a7c2d8d7272d2ebe2906864128f214486cb2e2c
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3811
        words: 26254
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 58e63c88470e4122923bcc501291bfa936d99bf91f49dd45f6d7646f40da52e0
    dev_scores:
      LAS: 69.4
      UAS: 74.97
      UPOS: 93.31
      words: 3020
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 75497472
      raw: 85983232
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on pl_mpdt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 96.47
          - 96.5
          contractions:
          - 74.67
          - 75.32
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 97.94
          - 98.07
          exceptions.json:
          - 98.89
          - 98.89
  bg.current:
    treebank: bg
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 0
      words: 0
      licence: CC BY-SA 4.0
      credit: no treebank of this language was used
      sources:
      - name: bg/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/bg
          sha256: 65c1d5386041d80ad323c91c9789273371d2cdf03bcf3fa9cef1ae76c976f6b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 950
        words: 20746
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 10e75171b3a8fff0c4f67c29a205e11c8775af09b8cd293c173eddea8362a4b1
      - name: bg/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/bg
          sha256: 65c1d5386041d80ad323c91c9789273371d2cdf03bcf3fa9cef1ae76c976f6b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 950
        words: 12362
        weight: 1
        licence: CC BY-SA 4.0
        sha256: da8822e4d9b91fde103bc4f0b87e4888f9cd734deb874fb499c7464fbecc2229
      - name: bg/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/bg
          sha256: 65c1d5386041d80ad323c91c9789273371d2cdf03bcf3fa9cef1ae76c976f6b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 950
        words: 23440
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 19d85af1da3fe748085e65ff4300156a4701780d881867a8d751800ead8d48fe
      - name: bg/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/bg
          sha256: 65c1d5386041d80ad323c91c9789273371d2cdf03bcf3fa9cef1ae76c976f6b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 950
        words: 6689
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 6b9ecf962e4c381fa7c5c06f93e510b3ea96185a71aaf934c180b1d0df606880
      - name: bg/exams-wikipedia
        credit: EXAMS, Hardalov et al. 2020; Wikipedia contributors
        teacher:
          model: best/bg
          sha256: 65c1d5386041d80ad323c91c9789273371d2cdf03bcf3fa9cef1ae76c976f6b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 950
        words: 18275
        weight: 1
        licence: CC BY-SA 4.0
        sha256: cb3b294016056e5bc025dc10693aa6f137335c081cf1e33e8bc21ce7c5ad8dbd
      - name: bg/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/bg
          sha256: 65c1d5386041d80ad323c91c9789273371d2cdf03bcf3fa9cef1ae76c976f6b9
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 950
        words: 11094
        weight: 1
        licence: CC0 1.0
        sha256: 2954a9e42d02691c26ad2067f3b8c2e5c021ac6d105f34f55ea57d1521d3670d
    dev_scores:
      LAS: null
    footprint:
      psegmor: 75497472
      raw: 85983232
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on bg.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.78
          - 98.99
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.89
          - 99.89
  mk.current:
    treebank: mk
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 0
      words: 0
      licence: CC BY-SA 4.0
      credit: no treebank of this language was used
      sources:
      - name: mk/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/mk
          sha256: fcc4ab1b4cde04076e012e676ba29b9ac53744834c04a9e234cb47344fddf997
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 464
        words: 6434
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 46f5e6e15e08cb223e893b8fd1b2d72a0663bfbaee1ad8eba7f4729e08abf9c7
      - name: mk/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/mk
          sha256: fcc4ab1b4cde04076e012e676ba29b9ac53744834c04a9e234cb47344fddf997
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 464
        words: 9732
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 2b547e78da4b6a0cd791e055dc691de608b6f912a382a1decdf04cdbdcdbd860
      - name: mk/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/mk
          sha256: fcc4ab1b4cde04076e012e676ba29b9ac53744834c04a9e234cb47344fddf997
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 464
        words: 11103
        weight: 1
        licence: CC BY-SA 4.0
        sha256: dd2e591732c7281d2b1a2cdb1f644065103600f83b7f58572adcb7eee097d5d7
      - name: mk/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/mk
          sha256: fcc4ab1b4cde04076e012e676ba29b9ac53744834c04a9e234cb47344fddf997
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 464
        words: 4749
        weight: 1
        licence: CC0 1.0
        sha256: 26845a66e9bf3eeea752a3d1ab004c1a81cfece95723d1afc0a2c0168264f736
      - name: mk/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/mk
          sha256: fcc4ab1b4cde04076e012e676ba29b9ac53744834c04a9e234cb47344fddf997
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 464
        words: 2886
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 2aea14ffcdc20a3e6aa79a90752511e9f5eceaf17f0f6fba8f66a182c73eafe1
      - name: mk/exams-wikipedia
        credit: EXAMS, Hardalov et al. 2020; Wikipedia contributors
        teacher:
          model: best/mk
          sha256: fcc4ab1b4cde04076e012e676ba29b9ac53744834c04a9e234cb47344fddf997
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 464
        words: 10232
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 6659f254650d67af1e78c88e3b27079d6dc4b62ec181fb8749255cc465bd96fb
    dev_scores:
      LAS: null
    footprint:
      psegmor: 75497472
      raw: 85983232
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on mk.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 99.19
          - 99.19
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.73
          - 99.73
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
  be_hse.current.classes.npz: 7ba99001b1fcce60d4a1a45cbd517a15de39bb49744e769302615a1d6a8cb202
  be_hse.current.confidence.json: 9a375ec036f8fc17678abd049329ab2d6d9729f7f661bc56f69db1be492247ec
  be_hse.current.dictionary.json.xz: 726965cbfc33e9f83a02de019fdf9d1104a071dc66b1e774ba7194297ae49d9d
  be_hse.current.exceptions.json: 932006e9de4da308096918245f29cf3da9c35e020d994bd9895259cf99844291
  be_hse.current.labels.json.xz: ce550d54aef30fb0145d43c6f5dd9fca26a095ea6680fadfc68b95234d6c70df
  be_hse.current.marks.json: d520cea442abe519d2a04654dbdc8754fb4a3870dff21cd488dd13550a8679c4
  be_hse.current.tags.json.xz: 99f3162b29183082cae595e9ffe38909679d6a21d001d1f082910867a75aee3e
  be_hse.current.treebank.npz: 46f78f0508a5197ca42f5f49901b351c8e2fe5dad524050dfa62e25c4974e61c
  be_hse.current.udpipe.model: d621c850061ad5df3a9b3c2bd1ea1239e321a263b41143d957f013b40866dc67
  bg.current.classes.npz: dbbfbcff88b014b9e2a9266c406fdddeb363d5f6c325edfb70abec8595a741bf
  bg.current.exceptions.json: 23751e36e586179ad381a64ff5b878551ebd18a40f739a0888a9fd41f0155b29
  bg.current.labels.json.xz: dbaef1e7d7c4a292df22a2b27fdc4730440c781eebaf70257c73b70fe7a3f45f
  bg.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  bg.current.refiner.json.xz: 173ba4eed21500620abeeaa723bc9df1c38b3fb37aec27be3e451ec063cf17f3
  bg.current.tags.json.xz: 6a1de6243dd586445278ce634c0e3dde585de294e3cefa5f16419890eaf984db
  bg.current.treebank.npz: d098a3bc4b89a837bf481c3d38fd76df4113677846a1c0a7820b1a9fff4fef5a
  bg.current.udpipe.model: f9853cfccb71b248a3ff7d6920863526a6b264830840f121b43c18509b760b89
  encoder.npz: 3edb2be70e2aeac59aa39d832c67e9bd240bf2284f05de75553eef7e9136e003
  lexicon.json.xz: e9dc041765d4ecf26989c45f3c4ffb524a1044825cb29d48676996a153cd76f9
  mk.current.classes.npz: b36942a15602ea345feafff3e3c40f4ecb6c8df846a8bd1a99e8df2951f6b376
  mk.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  mk.current.labels.json.xz: 93d1e83d8f5227cf0ac1d1dfbb6495700bc9ea5f6347cff602f752e4d672abfa
  mk.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  mk.current.tags.json.xz: dfbe718bc3ed0466085aa66be3e702b7e30ea50e41bfde4ffe0b05cb59ff4ed9
  mk.current.treebank.npz: 8c17fe1f370b5121e11293b0f05100088b1c939086ae687e3f22cd1eb8d98591
  mk.current.udpipe.model: 73e21b2c311c1fde4c1ec320750da58c803186838ca7b908a816c6d2c333f259
  orv_rnc.current.classes.npz: 63f89fdfb860cda6c712093d5e96fb7f19c950bb673e9c352d2c8534d937d79c
  orv_rnc.current.confidence.json: 0a0d6b1d246de8dcd0be8fa8d121b35f917604afe33e3ec692a8c78f08f0914a
  orv_rnc.current.exceptions.json: 5a5a7f234654826c50fd32111e238703267e89f34a6d95e7a9c8d837b142c3bb
  orv_rnc.current.labels.json.xz: df19c3b4386b20ad81df993869076eceead4ce3c7744dd2f6e75eded111d9cec
  orv_rnc.current.marks.json: f3e471a47b03bdaf13bbd20b97f5490974eedb5a8b45763c8164f9d6255339dd
  orv_rnc.current.tags.json.xz: c1bc87cbbceb07df2e0d3fa9fc9c97215e4a79fdf44d92b1856604fb1d6305d6
  orv_rnc.current.treebank.npz: c9d5e53e94a0bf1a2c839fa8c11c59ae9f44bfe6362df813b84c6fa75e79fa42
  orv_rnc.current.udpipe.model: f027b7158ab2f00227254623b0d187db8883799a34dbee23f4d309e24ef8b76a
  perceptrons.npz: 4d5899b226215a83a9eb7eb2e6cfbeb31c8d93170fd66b777f01243eef21e591
  pl_mpdt.current.classes.npz: 9df6162065f6f0e1e0a9952c26ffd38103d1f82d6a54f6333f633edfd93ae6e1
  pl_mpdt.current.confidence.json: d3ee6825f30ee28b1d060561101c87f6c266b7fda52f7dc41b9812bcc096a48d
  pl_mpdt.current.dictionary.json.xz: 088939ccbe910bb18512cb02c395c3296b82c99314476a7f0837f4ae6db91927
  pl_mpdt.current.exceptions.json: 08e8fae455d7248763da999e68339ca2f55dec1b6bd8dff7374b634baf1a83b5
  pl_mpdt.current.labels.json.xz: ecdcc43083aa6d085fe7e4c8152a3c78607f03d40164df5035e59ff98e3d9646
  pl_mpdt.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  pl_mpdt.current.prefixes.json.xz: 70fa52925f9d6804a439f1e35b3302a3edff37d1de8d833528b3437018a4a8cf
  pl_mpdt.current.refiner.json.xz: e2559ccb979f5bd5bacd7fc15346e999934c8d892d32010d0a6d755d66cdce1c
  pl_mpdt.current.tags.json.xz: 3d866d57d8d3a22c1596b9a4940c69d3861035f8512f7516b3a219f29de2865e
  pl_mpdt.current.treebank.npz: f391578fafd3af267521f69412cf2b59f09055be4bf9ea4fed6465ed85d766e9
  pl_mpdt.current.udpipe.model: 6a4fad861e691393e2ceb8c12679d43a224906aa5db8664745113fd77ac70841
  refiner.npz: eae241a468fe09fc2ac49ba27e7c09198478a91e72b33ac8075b75c05b464ea5
  seen.bin: a903ce8b168b6996f9b603137ed2df27fe2e0c9498caa23a58e7c4227961fed4
  tagger.npz: e8232dabeddcb990973ff0de335b785cc69ccda0f46a4ff9e7d77b479296172c
  uk_parlamint.current.classes.npz: f6a6459dad5bee5ec27e2cc96d5066a2cd66f5e20aaa9826006de1ad96017cf6
  uk_parlamint.current.confidence.json: 113d8af918da28d288264dfebc92656e5317bd1e79cac07d5d274afd245d003f
  uk_parlamint.current.dictionary.json.xz: f9a8a81e9bf3ec07c947b9bf5571493953212c9056d8c18ccaa8999c422e7a03
  uk_parlamint.current.exceptions.json: 0134b954d253e8115b68c6e5e5235612e2e98aea56a1cdbed1890f4688b1b605
  uk_parlamint.current.labels.json.xz: 588a79a3a21a11b92fde57213f7900252f6a6f0a74bedddd89329c96b495112d
  uk_parlamint.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  uk_parlamint.current.tags.json.xz: 5fd1c8ab287cc3e5438224d6cf037cba06d0e674d8817cede4edbb7ecb1dc65a
  uk_parlamint.current.treebank.npz: 5e3f3eb39457b4eb064ed7c0df2b4d30d6563a14dee12fa0aadbf969f1dd4271
  uk_parlamint.current.udpipe.model: aa7f8c0bb2702016f2b06ca0b7d97fe88cb3cd34d9230e1995fdba49278b0ec1
