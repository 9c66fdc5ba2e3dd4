format: 4
parser: covington
treebank: is_modern.current
tagger: own
training_data:
  sentences: 15116
  words: 301699
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: nds_lsdc.current
    words: 10485
    licence: CC BY-SA 4.0
    credit: UD_Low_Saxon-LSDC of UD 2.17, by Siewert, Janine
dev_scores:
  LAS: null
footprint:
  psegmor: 73400320
  raw: 81788928
provenance:
  built_by: scripts/build-models --device torch-cpu atlantic
treebanks:
  is_modern.current:
    treebank: is_modern
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2917
      words: 67249
      licence: CC BY-SA 4.0
      credit: UD_Icelandic-Modern of UD 2022-10-26/2.16, by Rúnarsson, Kristján; Arnardóttir, Þórunn; Hafsteinsson,
        Hinrik; Barkarson, Starkaður; Jónsdóttir, Hildur; Steingrímsson, Steinþór; Sigurðsson, Einar Freyr
      parts:
      - dev
      - train
      sha256: 1581c079c59578035024a185a84c75d2a9adfcbf7116f77667030ab20d8243f4
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
      sources:
      - name: is/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/is_modern.current
          sha256: b5f1a1509979d5c95a8f92a79584f7330e3db36ba572b2eec3311b72e4521296
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 374
        words: 3947
        weight: 1
        licence: CC0 1.0
        sha256: d9c2f4dabf83d4ffde330db8859f42074f7d8fc102576b97022b9a7c753c684f
      - name: is/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/is_modern.current
          sha256: b5f1a1509979d5c95a8f92a79584f7330e3db36ba572b2eec3311b72e4521296
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1186
        words: 22588
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 9181cc501068c68b9ae0f09e57495344fc69481a6b6c598442803bd73ade5c33
      - name: is/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/is_modern.current
          sha256: b5f1a1509979d5c95a8f92a79584f7330e3db36ba572b2eec3311b72e4521296
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1801
        words: 42403
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 304ec9ebbfd086c1368de737d45bd4b332d196da395003de59e2dd1911c5c101
      - name: is/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/is_modern.current
          sha256: b5f1a1509979d5c95a8f92a79584f7330e3db36ba572b2eec3311b72e4521296
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1801
        words: 13015
        weight: 1
        licence: CC BY 2.0 FR
        sha256: beb9e2ab2293733f4d3335b9e3382e554e7bdc539970b179cf981fc0f5360bf7
      - name: is/commonvoice-wiki
        credit: Icelandic Wikipedia contributors
        teacher:
          model: best/is_modern.current
          sha256: b5f1a1509979d5c95a8f92a79584f7330e3db36ba572b2eec3311b72e4521296
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1802
        words: 19610
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 4362900880f05f7abcbb1339b1cae057118cfdde5ada402e43362eece6b7ea45
    dev_scores:
      LAS: 73.49
      UAS: 78.65
      UPOS: 96.57
      words: 3003
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on is_modern.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.89
          - 95.94
          contractions:
          - 0.0
          - 0.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 98.6
          - 98.65
  is_gc.current:
    treebank: is_gc
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 446
      words: 9577
      licence: CC BY-SA 4.0
      credit: UD_Icelandic-GC of UD 2.16, by Þorsteinsson, Vilhjálmur; Óladóttir, Hulda; Arnardóttir, Þórunn; Þórðarson,
        Sveinbjörn; Símonarson, Haukur Barri; Ásgeirsdóttir, Katla
      parts:
      - dev
      sha256: 71c6d7157863db98c05f16bf58d1d4e7f74e380192eaf037df2120aba2748f50
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
    dev_scores:
      LAS: 67.23
      UAS: 73.5
      UPOS: 88.63
      words: 1117
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on is_gc.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 93.33
          - 93.33
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.33
          - 99.33
  fo_farpahc.current:
    treebank: fo_farpahc
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1197
      words: 28812
      licence: CC BY-SA 4.0
      credit: UD_Faroese-FarPaHC of UD 2.16, by Arnardóttir, Þórunn; Hafsteinsson, Hinrik; Sigurðsson, Einar Freyr;
        Ingason, Anton Karl; Rögnvaldsson, Eiríkur; Wallenberg, Joel C.
      parts:
      - dev
      - train
      sha256: 0174afe061f2d3c6f829dd814d2271b7809260e07db8dde4fb65994759266e3a
    dev_scores:
      LAS: 83.75
      UAS: 87.45
      UPOS: 97.75
      words: 3028
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fo_farpahc.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 97.94
          - 97.94
          contractions:
          - 0.0
          - 0.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.65
          - 99.65
  af_afribooms.current:
    treebank: af_afribooms
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1384
      words: 36192
      licence: CC BY-SA 4.0
      credit: UD_Afrikaans-AfriBooms of UD 2.18, by Dirix, Peter; Augustinus, Liesbeth; van Niekerk, Daniel
      parts:
      - dev
      - train
      sha256: 78c2bb7c9eff31aa7886f123e0f7ad5220e6450286443ff05832f8b7560bbe94
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; African Storybook authors and translators (named in each story); Mozilla Common
          Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors;
          NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba
          Challenge, Tiedemann 2020'
      sources:
      - name: af/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/af_afribooms.current
          sha256: e289473effdaadecbcf9f1b15dca78f6f7a98c41538719276f5cd80fca4891a6
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 143
        words: 1545
        weight: 1
        licence: CC0 1.0
        sha256: 1c8a6f8f89e28062f9c98c3e15c9ff6177963a1b38d220bb875ea4849bf26e8f
      - name: af/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/af_afribooms.current
          sha256: e289473effdaadecbcf9f1b15dca78f6f7a98c41538719276f5cd80fca4891a6
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 648
        words: 14827
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 43f48fa22289c79cd45d7a4cc812317a05608bcdd79dbed3cbc4abc86fe0fc7c
      - name: af/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/af_afribooms.current
          sha256: e289473effdaadecbcf9f1b15dca78f6f7a98c41538719276f5cd80fca4891a6
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 648
        words: 16120
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 7a62434de8c377b934ca8f0b1ecb7cc11a757b3d52378abb8fc92c7cca5439f4
      - name: af/african-storybook
        credit: African Storybook authors and translators (named in each story)
        teacher:
          model: best/af_afribooms.current
          sha256: e289473effdaadecbcf9f1b15dca78f6f7a98c41538719276f5cd80fca4891a6
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 648
        words: 8163
        weight: 1
        licence: CC BY
        sha256: 30bb57a0ea21e492c79be14240c6d804c4cb305ef380fe250a69ada9826a04f6
      - name: af/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/af_afribooms.current
          sha256: e289473effdaadecbcf9f1b15dca78f6f7a98c41538719276f5cd80fca4891a6
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 648
        words: 4534
        weight: 1
        licence: CC BY 2.0 FR
        sha256: e9470806db931ed52dd151d1768e920590489b94420be048bef6b1ca41c0edd2
    dev_scores:
      LAS: 82.85
      UAS: 87.01
      UPOS: 97.0
      words: 3003
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on af_afribooms.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.95
          - 99.95
  yi_yitb.current:
    treebank: yi_yitb
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 1819
      words: 16023
      licence: CC BY-SA 4.0
      credit: UD_Yiddish-YiTB of UD 2.17, by Andrews, Kirk
      parts:
      - dev
      - train
      sha256: a4fa23ad7ce4765309b353c87d0c35ecfb048e64d75fa307152c5e78a6d06262
    dev_scores:
      LAS: 76.75
      UAS: 83.23
      UPOS: 91.34
      words: 1789
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on yi_yitb.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.36
          - 99.67
          contractions:
          - 91.43
          - 91.43
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.66
          - 99.66
          exceptions.json:
          - 99.8
          - 99.8
  ga_idt.current:
    treebank: ga_idt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2269
      words: 50128
      licence: CC BY-SA 4.0
      credit: UD_Irish-IDT of UD 2.6/2.16, by Lynn, Teresa; Foster, Jennifer; McGuinness, Sarah; Walsh, Abigail;
        Phelan, Jason; Scannell, Kevin
      parts:
      - dev
      - train
      sha256: 4f1342ab6009f82919f44c799fe95ed72c104146908bd3c0e157c36b9af982c2
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors
          (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020'
      sources:
      - name: ga/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ga_idt.current
          sha256: 22ecb83441a0afb9adf093feb323d766780858a52c61369276e395ab6ad84b23
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 222
        words: 1635
        weight: 1
        licence: CC0 1.0
        sha256: aa92d15bed0a637a888558a30200093f7118ca2e29615222b76fa7d5dff5f0e1
      - name: ga/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ga_idt.current
          sha256: 22ecb83441a0afb9adf093feb323d766780858a52c61369276e395ab6ad84b23
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 567
        words: 14282
        weight: 1
        licence: CC BY-SA 4.0
        sha256: befa26bfb87cb1c26b4a8aa8e19b3b104a0e78bd5aead06e7d2562b9d07000ad
      - name: ga/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/ga_idt.current
          sha256: 22ecb83441a0afb9adf093feb323d766780858a52c61369276e395ab6ad84b23
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 830
        words: 5455
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 7e14b6b069205515a9a2a9dac4a086361abe99f52068824843fa7bb296e3c2a5
      - name: ga/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ga_idt.current
          sha256: 22ecb83441a0afb9adf093feb323d766780858a52c61369276e395ab6ad84b23
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 830
        words: 23866
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 4312924be572f20d0ac14433e4c11a8ce0ae31d060080498b820d3841b96b04a
    dev_scores:
      LAS: 79.59
      UAS: 86.02
      UPOS: 94.21
      words: 3004
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ga_idt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.62
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.63
          - 99.68
  ga:
    treebank: ga
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 501
      words: 12368
      licence: CC BY-SA 4.0
      credit: UD_Irish-IDT of UD 2.0, by Lynn, Teresa; Foster, Jennifer
      parts:
      - train
      sha256: 91b27fb2f7c724c000d76d91a6e1c35a204e1523b9666f4a8941104122c003a0
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors
          (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020'
      sources:
      - name: ga/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/ga
          sha256: efd4dcdf4e45752cc2cd076a22ad510c14e4f6528b19b8dada6fddd9d1841200
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 222
        words: 1734
        weight: 1
        licence: CC0 1.0
        sha256: 62723e25ef8b004bcdd88b54934a43c082ab43007bbf8e426344385e3645ffac
      - name: ga/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/ga
          sha256: efd4dcdf4e45752cc2cd076a22ad510c14e4f6528b19b8dada6fddd9d1841200
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 567
        words: 14329
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 17ee0019ba26f9179f4baba2f9fd848751453b9ddc6950a4f7e0b2aacf6e8513
      - name: ga/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/ga
          sha256: efd4dcdf4e45752cc2cd076a22ad510c14e4f6528b19b8dada6fddd9d1841200
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 831
        words: 5516
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 325b019c5d555e712ea3eadbc8968d8b4b601a0172ccd5d2fe091c98be7e6182
      - name: ga/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/ga
          sha256: efd4dcdf4e45752cc2cd076a22ad510c14e4f6528b19b8dada6fddd9d1841200
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 831
        words: 23206
        weight: 1
        licence: CC BY-SA 4.0
        sha256: beb273f14b2b1d61f4277213586757cfa3b499abd3dc9cbe4fa5333a46b278c9
    dev_scores:
      LAS: 75.41
      UAS: 83.39
      UPOS: 94.58
      words: 1403
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ga with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.61
          - 99.61
  ga_twittirish.current:
    treebank: ga_twittirish
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1581
      words: 29352
      licence: CC BY-SA 4.0
      credit: UD_Irish-TwittIrish of UD 2.18, by Cassidy, Lauren; Lynn, Teresa; Foster, Jennifer; McGuinness, Sarah
      parts:
      - dev
      - train
      sha256: b255bca9632e39435cabdb0f15f369350847b2f0be556139b4c5faabf9ccd51c
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors
          (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020'
    dev_scores:
      LAS: 78.37
      UAS: 84.23
      UPOS: 93.48
      words: 3005
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on ga_twittirish.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 61.89
          - 78.08
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 98.47
          - 98.47
  gv_cadhan.current:
    treebank: gv_cadhan
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1004
      words: 9251
      licence: CC BY-SA 4.0
      credit: UD_Manx-Cadhan of UD 2.18, by Scannell, Kevin
      parts:
      - train
      sha256: 73d7cbffca1a21c9e302e08a9ac832d501122c76383e8eadc8106944b84a1783
    dev_scores:
      LAS: 93.84
      UAS: 96.44
      UPOS: 96.92
      words: 1039
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on gv_cadhan.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 89.31
          - 94.66
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  cy_ccg.current:
    treebank: cy_ccg
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1549
      words: 32262
      licence: CC BY-SA 4.0
      credit: UD_Welsh-CCG of UD 2.16, by Heinecke, Johannes; Tyers, Francis;
      parts:
      - dev
      - train
      sha256: b35d86d92f1761668196a22e78d9660e1a6c6ba4d8f43cd3c964daf0e488f6c2
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors
          (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020'
      sources:
      - name: cy/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/cy_ccg.current
          sha256: c2d7517c4322e9b2639d338e7bdd6e3481adb0d9bf564f7d2afe03871469351a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 682
        words: 5593
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 2ad8fb4ee406529122565b436ff8df509c3f659481b1d96281bfafbc5df8dbb2
      - name: cy/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/cy_ccg.current
          sha256: c2d7517c4322e9b2639d338e7bdd6e3481adb0d9bf564f7d2afe03871469351a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 847
        words: 20918
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 3f2c4eca685cfc09a6d3d0f7d99553645f51c1624b9ab6891beac39f61dc2b98
      - name: cy/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/cy_ccg.current
          sha256: c2d7517c4322e9b2639d338e7bdd6e3481adb0d9bf564f7d2afe03871469351a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 847
        words: 23978
        weight: 1
        licence: CC BY-SA 4.0
        sha256: de65568cf8e521301fdb59e25ac53c797214130cdc0daff15a9a089afd5a64a3
      - name: cy/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/cy_ccg.current
          sha256: c2d7517c4322e9b2639d338e7bdd6e3481adb0d9bf564f7d2afe03871469351a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 847
        words: 9284
        weight: 1
        licence: CC0 1.0
        sha256: 88ffd7a465fc3cdfe59fdce007594dff64193ede33caee876b41d1a25d7dae24
    dev_scores:
      LAS: 84.5
      UAS: 89.64
      UPOS: 96.46
      words: 3020
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 81788928
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on cy_ccg.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 99.56
          - 100.0
          contractions:
          - 91.14
          - 95.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.83
          - 99.83
settings:
  preset: default
  epochs: 10
  kept_epoch: 10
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
  af_afribooms.current.classes.npz: b3fa61f8fff4fbbd858501f4003c920ba446524e24e3f5830001224ba335e9ed
  af_afribooms.current.confidence.json: 0051d16152f180f91b8113d9f4468894b78c370b398a89c2fb5fe7baa7ad8268
  af_afribooms.current.dictionary.json.xz: 4ef495ba8ca1c2f1b7adc066e23a3ca234fca0f7e2b9bb60d95d8e59db7652f6
  af_afribooms.current.exceptions.json: 950982f58fab73cd65d522d21a90082882942cc9ef778e2a83e48cd6ae32e263
  af_afribooms.current.labels.json.xz: 753fca354366274af043c4395dc3fc274f244bae83d8f0a3f2846dde43d1b9db
  af_afribooms.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  af_afribooms.current.tags.json.xz: ba3de39ab0cf25341883d7049ff528b689a82a17bb5fd5d4fa072b1d4a2e0a4b
  af_afribooms.current.treebank.npz: 9633c478142077e2775fc14e59ef3a85df79f920cfcd9dc51c5f1232c65b692c
  af_afribooms.current.udpipe.model: dfff2bc0418e79dc44075dd625054c69e0f47ed311904bdabec843fc4a60dd3b
  cy_ccg.current.classes.npz: ad9045489f6bff946ed090630f4f4a0c66f13609d614a5c4379330b205d1eaa4
  cy_ccg.current.confidence.json: 9ad003e4f6a287f1296aa2c1973391075005aa4e6564f66beee4a0c134555ffa
  cy_ccg.current.dictionary.json.xz: 0fa2867f84e9471d5221d938a0ac32760ec98dc20a79e575f21a18cf48195dc4
  cy_ccg.current.exceptions.json: ac1e678e70292dead458936b7aed813cb0d5b20aa022ff9b41af1063dd177994
  cy_ccg.current.labels.json.xz: 095f406001bde495331c46052a7abbb40caf5c6e74ffdbda77cb165cd3a42436
  cy_ccg.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  cy_ccg.current.refiner.json.xz: cc65b0cc667716bf24c27dab9948aad230b528c0b96bbc83ea19f3ef7c970571
  cy_ccg.current.tags.json.xz: 3a89315c407a47499a057f033f0acfc9ea9b853395cb1f0f6ae50c8dd59247ed
  cy_ccg.current.treebank.npz: e8b9605d4dfd9a695385af474e1d9ef5e9a213f32566849b856b517bbf2e68f1
  cy_ccg.current.udpipe.model: aed8fad180787c75dd44eb9a37b031e1cf2e65dc43ca970883e6fc2deef3552e
  encoder.npz: 7c4d86e3a76dbf6b1c4148c2c3d67992074e6d7bce341c2311223f582ef56813
  fo_farpahc.current.classes.npz: b7950e4cddd920637f623a180b03f1ccbdeda216268cdedff2bd0f12e57ac98b
  fo_farpahc.current.confidence.json: d64223f04ecdfa3e6546312f173a0d28a8ad10a7bd233923ec615d6b8bd592f8
  fo_farpahc.current.exceptions.json: 76a4d7bb302d1828cb1a494ac44cab7fc549146c260e829777351ec326f07ba6
  fo_farpahc.current.labels.json.xz: b077b058bacb8f0e940fe4bb137a00b7decb5a278c20db290c1aee66960aa4e2
  fo_farpahc.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fo_farpahc.current.tags.json.xz: acf654b2326098d41b55530747811215428e1312753af5ed10b8cc92c62574bc
  fo_farpahc.current.treebank.npz: fe39df32292eefe512a16408f71a5b417297954f608e16d35c42541921db0cf6
  fo_farpahc.current.udpipe.model: 55942bef874fb420419c5c2e3df3eb48e69e820dae4c4bf684f38c3dc69e3806
  ga.classes.npz: 4e84d5d308745da7aa1319cb4a504eac4347d37df944f06555313f742848a643
  ga.confidence.json: 24fd51ffb9cc7f1df3376aef8b7036f4ca0a0e903c5a0dd5fb8b8c330f5df726
  ga.dictionary.json.xz: 437d2536906d77d821a44e2c8d2a6407187a43db358042a34b64d563d06ddf3f
  ga.exceptions.json: e0680b52a545e4b5bae50c00f36cd56b552ef62db36003a5a26dbf1c26f50d06
  ga.labels.json.xz: 15ada80fc49b13499ab60401d4ce4997bbc43d6278b5478e4748352ef34d2993
  ga.marks.json: 2abdf818731c43a988ee8d09bdcfb689fde1a4ae50cca67f49ab3c7a3d98aca7
  ga.tags.json.xz: 47b4ec2aabfa0da6df4e714e0c47855be324d96b31595887d61b3f6b94e486dd
  ga.treebank.npz: ee18a537f5f44204faa7422193702d9da169567eaa94e3b357088a30a2eddb2f
  ga.udpipe.model: f2eb51b9a90f35fa14d3d57175b2536e2746b23bad6cf08162c10d7c0df218cf
  ga_idt.current.classes.npz: 53133d2212ab6f4448724e0452b6f98e36d099393aa8fcce10f7e52076e4fe2c
  ga_idt.current.confidence.json: f1b9c7b4657951e4a1ae7cc053f41ed7f38584938655baade42b6360fcbe362c
  ga_idt.current.dictionary.json.xz: d9096db9116d0b32eb841a3fd12998c61d2dab8a75bd1619696f9a4f5ff37f5b
  ga_idt.current.exceptions.json: 156a2ba3bc250f1fd3b64af7a00bcb80c341c436aa71038e1d959dc614e26e70
  ga_idt.current.labels.json.xz: 46b1eea81551d500eb2069bf00b8f3ecee9db5f6b41fe8f88d237a3a50146266
  ga_idt.current.marks.json: 2abdf818731c43a988ee8d09bdcfb689fde1a4ae50cca67f49ab3c7a3d98aca7
  ga_idt.current.refiner.json.xz: 354563b777f884ae0a3d3ea079df427e62795bc4db1d3fc2c4512d4a7e6157b6
  ga_idt.current.tags.json.xz: 765167b8ce10502f492470c126fc01b799a65b8ed0051e7ef3e3b3ad291bf966
  ga_idt.current.treebank.npz: deca362082ae9c3595eac8eff129557ab452d2561d01284000d0d0e53548108c
  ga_idt.current.udpipe.model: fc2d8ec621379e98bb977c0149d766646b79e2e37b66f5e030c88edefc0a25da
  ga_twittirish.current.classes.npz: 064a0fe500f7b38afa7da432fe0ba59d190c8b52d5317528d8b1190a350111b0
  ga_twittirish.current.confidence.json: c704002de31534c365573cfe6db896582a0951d7821c7325459e431786fe2954
  ga_twittirish.current.dictionary.json.xz: 5ec9326f139c0c592db28c2536dd494308de94bbf88732a404293f6632c3c602
  ga_twittirish.current.exceptions.json: 6c017ab440784d32fbfa5f5733c08b697e00a3cbb372536f4bc029e436837b40
  ga_twittirish.current.labels.json.xz: 2948bc1df394933aa33205124c96b47ea820429b0c444b2d03203de759a47717
  ga_twittirish.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  ga_twittirish.current.refiner.json.xz: d4131c82d7a7bde3eff38fb1cbe59575ef939abf85504651c297f8eef3f7b637
  ga_twittirish.current.tags.json.xz: 533daf3085881a807c9db8cacb029a8ab809ef7e13a21742baabb77728bc21d6
  ga_twittirish.current.treebank.npz: 923a2464061dfaaab8f4b554d1465cf5e69b75670b6b5fdc501b77f3f4973bb1
  ga_twittirish.current.udpipe.model: dc63e484d5fee2e86721514c024eb39ee66858d134a8892dd390d67ab812dd9f
  gv_cadhan.current.classes.npz: 6ceac02e3390ee621f09486fb10a9be246a881d2f71d630fae2fa28454752048
  gv_cadhan.current.confidence.json: 0000e08331f7164697c86e722ff5bc8996e4b4038bceff250381bdb8e09a3479
  gv_cadhan.current.exceptions.json: cedb1c2f98004dd4c0d56f95c139c4a733c038c794a0f66cd3bd465264620fb4
  gv_cadhan.current.labels.json.xz: 30dc58eea5a371a06c2bd5fa218b7334d9c0960de6327811fa9b6da83f74149a
  gv_cadhan.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  gv_cadhan.current.refiner.json.xz: 9cf4d355ac2265402bc4d4a4e4784707815caac7c4cde25f2f309c12dc365d5c
  gv_cadhan.current.tags.json.xz: d76c2d67d3a14202cbacd7674110ed11cc95820b1a74b009ebe00cbc3213adb4
  gv_cadhan.current.treebank.npz: 7cc765bd44fc6348cb20d2733380dd58b4ba757b64b03b0949df4172950d76d3
  gv_cadhan.current.udpipe.model: bd619219f1aac5f24b4113e1fa03538d82f05c11c34e5610f43205d2a7bc3b0e
  is_gc.current.classes.npz: 22d780a29707246ad46e6e8119b3922e68c101684a05cf21714cef464bc2c6fb
  is_gc.current.confidence.json: 73347ec178272a1c51d94bd6d687eb2ec380961d00573406dfb631639a34de69
  is_gc.current.dictionary.json.xz: 910a586cf5c255b873f3cf3c7eef94fcbc6ec9d062f4a2086aeec9734901baaf
  is_gc.current.exceptions.json: 9001d9b2059b90b97287bd9fd101aa1fbf07771e06bb76599bf5fe86d2f3871c
  is_gc.current.labels.json.xz: 77e31928ca79581a0dd7fc8c73a5af65fbb02ce74d95e38aeebcdf45859ffd52
  is_gc.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  is_gc.current.tags.json.xz: 461b3295bdb8cdda67f0052e3bb459cdf40b648500a98ddfbe83c98f59684ad3
  is_gc.current.treebank.npz: 29bd83bda042cdb8d9e04464bc010529dd10bb5e619cb21b012fea1b9e3797c9
  is_gc.current.udpipe.model: 79e4820aa3d769fe675cbe98e548f12184f00af884bd74ee506334e344709421
  is_modern.current.classes.npz: 7409597cc0f89035a7bb7493734dc224ce43794010d29d234e4e8dc7463d0f6f
  is_modern.current.confidence.json: 81bf249561d8efd85a986ea7144852e3d95a36c88a138827b9d79b631ec858b5
  is_modern.current.dictionary.json.xz: 9c74fe3f21ce2b1f95c13873213e80ece86c0aaf93e597cd8e1d8c9ddcdea655
  is_modern.current.exceptions.json: e0bd6039e0739deafb8f82bf582e5d574e823f7daad74a618add8c0084f9657e
  is_modern.current.labels.json.xz: e96a4fe26a0e3f2aa5db78061827e3e1454ada337f3711571e92a46301a02cb7
  is_modern.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  is_modern.current.refiner.json.xz: d41c920537d7fcccc8f41f0261f0ed4fc6e520c5320452891b085231bb821c4d
  is_modern.current.tags.json.xz: 1cade69f53ff55e6fa8031aba877356fce0108be5e9a74a15e845da531cf5169
  is_modern.current.treebank.npz: 4e3f423ce132eb7b378e3e5ef15b6656f19fed9b6c33d4c3c913df045959d43b
  is_modern.current.udpipe.model: faeb10c998fd4601353af9c4abbfad37e5559eb5a618ffb5a5a5ca3136ddc568
  lexicon.json.xz: 016bcb2bfd54a7a3fbb5dc9188df57cfdf3a61b89b56648f2b425c5a459974c0
  perceptrons.npz: 0d9ab7ecddc1a6486911f23c89b6e4c495fba8782e29b1627120b3f9e64ac123
  refiner.npz: 0e0d33f7bffc627f6ba85d63fe0e2c683bd455684c2f849062892a94d17b7b57
  seen.bin: 37e4b9666b4b151a61f5a7ddb38c856022cf85634e3478c20bb7e32de2eed9ee
  tagger.npz: 877e6bfc34064ac7cf31151d198e494a7f66a6da83f077f120658bf92d487848
  yi_yitb.current.classes.npz: 4cf2f84863eb9a3c472b67cbbd4c496f7126ca7d3e52f9ecd464350279a7a76b
  yi_yitb.current.confidence.json: e386f0f5314937821b29dd51dad90322c560ce5ed603f12ce68ca0fe9cd1f935
  yi_yitb.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  yi_yitb.current.labels.json.xz: 8d4616537bf6424050471bdecbc12b1fd8c235ddfb949877fbaa4e8e1fc85db5
  yi_yitb.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  yi_yitb.current.prefixes.json.xz: a57038b3984c5e383810d15b25ae89d6c6f5eb32f3baf50802c29285ea2499d0
  yi_yitb.current.refiner.json.xz: d685dbb47015120a2892a57d2a90fa387f799590125795c1a1fe998ad6307902
  yi_yitb.current.tags.json.xz: b0976cfe8b17c0fa1b2c972af75b65993b8b8181a7153ea6022ad852c327abcb
  yi_yitb.current.treebank.npz: df77b043f8db4aae3ab2f9d812595641812f7535490d2cb4029982b3401d5af3
  yi_yitb.current.udpipe.model: b5c0829d39d7ad0cefc821ef2dd628bcfc8ac9898dcf0ef6b7e32106d5032a33
