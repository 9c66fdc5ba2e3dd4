format: 4
parser: covington
treebank: cs_cac
tagger: own
training_data:
  sentences: 407878
  words: 6364182
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 257949696
  raw: 257949696
provenance:
  built_by: scripts/build-models --device torch-cpu best
treebanks:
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
    dev_scores:
      LAS: 87.0
      UAS: 90.48
      UPOS: 99.27
      words: 1092
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: cs_cac
      network_words: 9820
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
    dev_scores:
      LAS: 90.51
      UAS: 92.44
      UPOS: 99.04
      words: 2697
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: cs_cltt
      network_words: 21527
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
    dev_scores:
      LAS: 82.13
      UAS: 84.44
      UPOS: 97.12
      words: 1041
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: da
      network_words: 7325
  en:
    treebank: en
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 12103
      words: 203744
      licence: CC BY-SA 4.0
      credit: UD_English-EWT of UD 2.0, by Silveira, Natalia; Dozat, Timothy; Manning, Christopher; Schuster, Sebastian;
        Bauer, John; Connor, Miriam; de Marneffe, Marie-Catherine; Bowman, Sam; Zhu, Hanzhi; Galbraith, Daniel
      parts:
      - train
      sha256: 6ae73ded6289a2ba5ad4095b20c838abae838c02bbbad6f49aed67f11cae181d
    dev_scores:
      LAS: 89.07
      UAS: 91.55
      UPOS: 96.39
      words: 25148
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: en
      network_words: 120037
  fa:
    treebank: fa
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 470
      words: 12768
      licence: CC BY-SA 4.0
      credit: UD_Persian-Seraji of UD 2.0, by Seraji, Mojgan; Ginter, Filip; Nivre, Joakim
      parts:
      - dev
      sha256: 367f3af0487a55c7686d5536c9450f1979b907a5a22ac8eb28c9a9804ceb4aac
    dev_scores:
      LAS: 83.1
      UAS: 87.18
      UPOS: 94.61
      words: 1615
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fa
      network_words: 12768
  fi:
    treebank: fi
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1151
      words: 15924
      licence: CC BY-SA 4.0
      credit: UD_Finnish-TDT of UD 2.0, by Ginter, Filip; Kanerva, Jenna; Laippala, Veronika; Missilä, Anna; Ojala,
        Stina; Pyysalo, Sampo
      parts:
      - dev
      sha256: 8161fbf588dd72315d627d29065e4b7f540c02d3021fb618b4be39e2f8cd51c9
    dev_scores:
      LAS: 83.72
      UAS: 87.3
      UPOS: 95.93
      words: 1843
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fi
      network_words: 15924
  fi_ftb:
    treebank: fi_ftb
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1666
      words: 14127
      licence: CC BY 4.0
      credit: UD_Finnish-FTB of UD 2.0, by Piitulainen, Jussi; Nurmi, Hanna
      parts:
      - dev
      sha256: 85391cbde5e47e1e553a579a9846fef8d128ac4bd39e32405dcebd51f6914f48
    dev_scores:
      LAS: 81.34
      UAS: 86.25
      UPOS: 92.24
      words: 1586
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fi_ftb
      network_words: 14127
  ga:
    treebank: ga
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 501
      words: 12368
      licence: CC BY-SA 3.0
      credit: UD_Irish-IDT of UD 2.0, by Lynn, Teresa; Foster, Jennifer
      parts:
      - train
      sha256: 91b27fb2f7c724c000d76d91a6e1c35a204e1523b9666f4a8941104122c003a0
    dev_scores:
      LAS: 75.77
      UAS: 83.25
      UPOS: 94.58
      words: 1403
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ga
      network_words: 12368
  hr:
    treebank: hr
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 530
      words: 12942
      licence: CC BY-SA 4.0
      credit: UD_Croatian-SET of UD 2.0, by Agić, Željko; Ljubešić, Nikola; Zeman, Daniel
      parts:
      - dev
      sha256: 42d1eb033d162904f91e800f22f45720b168dbc70ff90119992b78776d542c13
    dev_scores:
      LAS: 90.77
      UAS: 94.94
      UPOS: 97.54
      words: 1463
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: hr
      network_words: 12942
  kk:
    treebank: kk
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 31
      words: 529
      licence: CC BY-SA 4.0
      credit: UD_Kazakh-KTB of UD 2.0, by Makazhanov, Aibek; Washington, Jonathan North; Tyers, Francis
      parts:
      - train
      sha256: 7e2315e45c892fbad8bfa09c5c44d80ca72b9501872cd4f86aa38ddb0d0a63d8
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: kk
      network_words: 529
  kmr:
    treebank: kmr
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 20
      words: 242
      licence: CC BY-SA 4.0
      credit: UD_Kurmanji-MG of UD 2.0, by Gökırmak, Memduh
      parts:
      - sample
      sha256: 6f3752d2afe930649e57efcb1f27ac9afa882b9b7ec9b69aa209793aedad5c03
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: kmr
      network_words: 242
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
    dev_scores:
      LAS: 81.24
      UAS: 86.79
      UPOS: 94.63
      words: 1173
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: nl
      network_words: 8554
  pt:
    treebank: pt
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 8227
      words: 203759
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-Bosque of UD 2.0, by Freitas, Cláudia; Bick, Eckhard; Chalub, Fabricio; Rademaker, Alexandre;
        Real, Livy; de Paiva, Valeria; Zeman, Daniel; Popel, Martin; Mareček, David; Silveira, Natalia; Martins,
        André
      parts:
      - train
      sha256: e76823be65ec3c9059d4e504391be01d61cd3c130dd5c40c3134834285b7c71c
    dev_scores:
      LAS: 90.01
      UAS: 92.31
      UPOS: 97.61
      words: 10851
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: pt
      network_words: 60008
  ro:
    treebank: ro
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 637
      words: 14076
      licence: CC BY-SA 4.0
      credit: UD_Romanian-RRT of UD 2.0, by Mititelu, Verginica; Irimia, Elena; Perez, Cenel-Augusto; Ion, Radu;
        Simionescu, Radu; Mărănduc, Cătălina; Popel, Martin
      parts:
      - dev
      sha256: deb1376159ca75d1bec66571e98f4aec95cae77284657f21a946226295080402
    dev_scores:
      LAS: 87.24
      UAS: 92.21
      UPOS: 97.37
      words: 1708
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ro
      network_words: 14076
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
    dev_scores:
      LAS: 91.0
      UAS: 94.53
      UPOS: 96.14
      words: 1244
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: sk
      network_words: 895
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
    dev_scores:
      LAS: 87.81
      UAS: 91.31
      UPOS: 98.3
      words: 1001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: sv
      network_words: 6765
  ug:
    treebank: ug
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 2389
      words: 28566
      licence: CC BY-SA 4.0
      credit: UD_Uyghur-UDT of UD 2.0, by Eli, Marhaba; Zeman, Daniel; UD_Uyghur-UDT of UD 2.18, by Eli, Marhaba;
        Zeman, Daniel; Tyers, Francis
      parts:
      - dev
      - train
      sha256: 2976acbf522111b7e89038efba02eeb667692c9b9ba04908da01539f2de3049e
    dev_scores:
      LAS: 72.83
      UAS: 84.28
      UPOS: 91.09
      words: 2996
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ug
      network_words: 28566
  vi:
    treebank: vi
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1988
      words: 28700
      licence: CC BY-SA 4.0
      credit: UD_Vietnamese-VTB of UD 2.0, by Nguyễn Thị, Lương; Hà Mỹ, Linh; Lê Hồng, Phương; Nguyễn Thị Minh,
        Huyền
      parts:
      - dev
      - train
      sha256: 279ec50e6f36d3fe0def8c7b150da5543ceee3fc6dd7cf7fc5e7d8c8d1df8acd
    dev_scores:
      LAS: 70.34
      UAS: 76.8
      UPOS: 93.74
      words: 3004
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: vi
      network_words: 28700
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
    dev_scores:
      LAS: 85.98
      UAS: 89.34
      UPOS: 98.0
      words: 3003
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: af_afribooms.current
      network_words: 35019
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
    dev_scores:
      LAS: 89.56
      UAS: 92.43
      UPOS: 98.07
      words: 2232
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: be_hse.current
      network_words: 19973
  ca_ancora.current:
    treebank: ca_ancora
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1572
      words: 53259
      licence: CC BY 4.0
      credit: UD_Catalan-AnCora of UD 2021-10-29, by Martínez Alonso, Héctor; Pascual, Elena; Zeman, Daniel
      parts:
      - dev
      sha256: 6b03f14ef5e0b0566ab8a068211e938cd08806b8b9ceca35ed41068f9c14ea44
    dev_scores:
      LAS: 89.71
      UAS: 92.5
      UPOS: 98.8
      words: 3002
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ca_ancora.current
      network_words: 53259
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
    dev_scores:
      LAS: 87.73
      UAS: 90.66
      UPOS: 99.54
      words: 1092
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: cs_cac.current
      network_words: 9820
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
    dev_scores:
      LAS: 90.87
      UAS: 93.02
      UPOS: 99.24
      words: 2378
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: cs_cltt.current
      network_words: 18869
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
    dev_scores:
      LAS: 84.04
      UAS: 89.21
      UPOS: 96.69
      words: 3020
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: cy_ccg.current
      network_words: 32262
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
    dev_scores:
      LAS: 80.88
      UAS: 84.38
      UPOS: 96.67
      words: 3002
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: da_ddt.current
      network_words: 87668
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
    dev_scores:
      LAS: 87.01
      UAS: 89.51
      UPOS: 97.18
      words: 1239
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: de_gsd.current
      network_words: 11093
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
    dev_scores:
      LAS: 90.17
      UAS: 93.94
      UPOS: 97.98
      words: 1486
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: el_gud.current
      network_words: 13374
  en_ewt.current:
    treebank: en_ewt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 12099
      words: 203713
      licence: CC BY-SA 4.0
      credit: UD_English-EWT of UD 2.16, by Silveira, Natalia; Dozat, Timothy; Manning, Christopher; Schuster, Sebastian;
        Chi, Ethan; Bauer, John; Connor, Miriam; de Marneffe, Marie-Catherine; Schneider, Nathan; Bowman, Sam; Zhu,
        Hanzhi; Galbraith, Daniel; Bauer, John
      parts:
      - train
      sha256: 5f98d1c8164b63452de98d17c51b60edd6695221530532e35eb50fe0d47e5109
    dev_scores:
      LAS: 91.05
      UAS: 93.33
      UPOS: 96.86
      words: 25054
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: en_ewt.current
      network_words: 203713
  es_ancora.current:
    treebank: es_ancora
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1444
      words: 47564
      licence: CC BY 4.0
      credit: UD_Spanish-AnCora of UD 2021-10-29, by Martínez Alonso, Héctor; Zeman, Daniel
      parts:
      - dev
      sha256: 8f2aa9bce2ac2a78b52b02633875114ca1943de7507f87e3f47ff3db0ac5ff0e
    dev_scores:
      LAS: 88.21
      UAS: 91.25
      UPOS: 98.45
      words: 3029
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: es_ancora.current
      network_words: 47564
  es_gsd.current:
    treebank: es_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1289
      words: 34112
      licence: CC BY-SA 4.0
      credit: UD_Spanish-GSD of UD 2.16, by Ballesteros, Miguel; Martínez Alonso, Héctor; McDonald, Ryan; Pascual,
        Elena; Silveira, Natalia; Zeman, Daniel; Nivre, Joakim
      parts:
      - dev
      sha256: 98713df6e06b41bd94acd5c1c8658e04f222263f74029bf415c271e0a2976ee6
    dev_scores:
      LAS: 89.83
      UAS: 92.65
      UPOS: 96.81
      words: 3008
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: es_gsd.current
      network_words: 34112
  fa_perdt.current:
    treebank: fa_perdt
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 1330
      words: 22609
      licence: CC BY-SA 4.0
      credit: UD_Persian-PerDT of UD 2.16, by Rasooli, Mohammad Sadegh; Safari, Pegah; Moloodi, Amirsaeid; Nourian,
        Alireza
      parts:
      - dev
      sha256: b2b0b68df29551ed049a9e36ab70c36b721b225b0beea6e2c28cfcf8b33fe2e5
    dev_scores:
      LAS: 84.4
      UAS: 88.42
      UPOS: 96.1
      words: 2538
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fa_perdt.current
      network_words: 22609
  fa_seraji.current:
    treebank: fa_seraji
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 5257
      words: 133781
      licence: CC BY-SA 4.0
      credit: UD_Persian-Seraji of UD 2.16/2.17, by Seraji, Mojgan; Ginter, Filip; Nivre, Joakim; Popel, Martin;
        Zeman, Daniel; Nassajian, Minoo
      parts:
      - dev
      - train
      sha256: ddada3ac0f8aa063a0d344d1fddccba2e0b32f26243da57e314916e34200d765
    dev_scores:
      LAS: 87.43
      UAS: 91.04
      UPOS: 96.78
      words: 3014
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fa_seraji.current
      network_words: 130008
  fi_ftb.current:
    treebank: fi_ftb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1666
      words: 14129
      licence: CC BY 4.0
      credit: UD_Finnish-FTB of UD 2.18, by Piitulainen, Jussi; Nurmi, Hanna; Rueter, Jack
      parts:
      - dev
      sha256: d62131c45c923f143162044ff814031d43164e9dfab168ffb259caccdc1d407b
    dev_scores:
      LAS: 77.87
      UAS: 83.45
      UPOS: 91.5
      words: 1577
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fi_ftb.current
      network_words: 14129
  fi_tdt.current:
    treebank: fi_tdt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1151
      words: 15941
      licence: CC BY-SA 4.0
      credit: UD_Finnish-TDT of UD 2.16, by Ginter, Filip; Kanerva, Jenna; Laippala, Veronika; Miekka, Niko; Missilä,
        Anna; Ojala, Stina; Pyysalo, Sampo
      parts:
      - dev
      sha256: c0d952f76c6e7d2a3a08407148152df3f20c2e2727a815f7111118367e8e3d8e
    dev_scores:
      LAS: 84.67
      UAS: 88.31
      UPOS: 95.97
      words: 1813
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fi_tdt.current
      network_words: 15941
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
      LAS: 80.88
      UAS: 85.57
      UPOS: 96.2
      words: 3028
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fo_farpahc.current
      network_words: 20004
  fr_alts.current:
    treebank: fr_alts
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1277
      words: 45010
      licence: CC BY-SA 4.0
      credit: UD_French-ALTS of UD 2.17, by Romanova, Natalia; Ziane, Rayan; Daoudi, Khensa; Brillet, Théo
      parts:
      - dev
      - train
      sha256: 1cb8de981b950e91e66675d8d7123afbc0125557603088f03cade43a2419e00d
    dev_scores:
      LAS: 79.48
      UAS: 83.43
      UPOS: 94.89
      words: 3011
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fr_alts.current
      network_words: 20006
  fr_gsd.current:
    treebank: fr_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1357
      words: 32662
      licence: CC BY-SA 4.0
      credit: UD_French-GSD of UD 2.16, by de Marneffe, Marie-Catherine; Guillaume, Bruno; McDonald, Ryan; Suhr,
        Alane; Nivre, Joakim; Grioni, Matias; Dickerson, Carly; Perrier, Guy
      parts:
      - dev
      sha256: cfb771fdbbe8d0f3ab20ee7111b33a81055b3a8116a8511ab7486e2c800c064e
    dev_scores:
      LAS: 90.99
      UAS: 93.72
      UPOS: 97.67
      words: 3008
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fr_gsd.current
      network_words: 32662
  fr_parisstories.current:
    treebank: fr_parisstories
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1803
      words: 29395
      licence: CC BY-SA 4.0
      credit: UD_French-ParisStories of UD 2.17, by Gerdes, Kim; Kahane, Sylvain; Mahamdi, Menel
      parts:
      - dev
      - train
      sha256: e3435d7ae828942791b130b1adb253602dbf6cd31bb591178c85951c183e6922
    dev_scores:
      LAS: 83.08
      UAS: 86.39
      UPOS: 98.34
      words: 3020
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fr_parisstories.current
      network_words: 20001
  fr_rhapsodie.current:
    treebank: fr_rhapsodie
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1894
      words: 28236
      licence: CC BY-SA 4.0
      credit: UD_French-Rhapsodie of UD 2.17, by Gerdes, Kim; Kahane, Sylvain; Nakhlé, Mariam; Yan, Chunxiao; Etienne,
        Aline; Courtin, Marine
      parts:
      - dev
      - train
      sha256: f5730387cd1e38a86d3d56b06cf65a9fc3405d1166fb7b2b200399c3a8234555
    dev_scores:
      LAS: 83.24
      UAS: 85.83
      UPOS: 97.97
      words: 3007
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: fr_rhapsodie.current
      network_words: 20012
  ga_idt.current:
    treebank: ga_idt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2269
      words: 50128
      licence: CC BY-SA 3.0
      credit: UD_Irish-IDT of UD 2.6/2.16, by Lynn, Teresa; Foster, Jennifer; McGuinness, Sarah; Walsh, Abigail;
        Phelan, Jason; Scannell, Kevin
      parts:
      - dev
      - train
      sha256: 4f1342ab6009f82919f44c799fe95ed72c104146908bd3c0e157c36b9af982c2
    dev_scores:
      LAS: 80.76
      UAS: 87.12
      UPOS: 95.01
      words: 3004
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ga_idt.current
      network_words: 50000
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
    dev_scores:
      LAS: 80.3
      UAS: 86.12
      UPOS: 93.41
      words: 3005
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ga_twittirish.current
      network_words: 20000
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
      LAS: 82.48
      UAS: 87.71
      UPOS: 95.89
      words: 2945
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: grc_ptnk.current
      network_words: 20018
  he_iahltknesset.current:
    treebank: he_iahltknesset
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 228
      words: 5782
      licence: CC BY-SA 4.0
      credit: UD_Hebrew-IAHLTknesset of UD 2.18, by Zeldes, Amir; Algom, Avner; Ordan, Noam; Ben Moshe, Yifat; Howell,
        Nick; Wigderson, Shira; Strass, Omer; Landau, Israel; Dahan, Netanel; Minerbi, Yael; Merhav, Hilla; Kowner,
        Emmanuelle; Wintner, Shuly; Goldin, Gili; Rabinovich, Ella; Gurevich, Vladimir
      parts:
      - dev
      sha256: d78b09dd7a4e6b96e1213d234733da0fc058817dff8e01030eeaa12a8b6d38e4
    dev_scores:
      LAS: 89.63
      UAS: 92.07
      UPOS: 96.65
      words: 656
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: he_iahltknesset.current
      network_words: 5782
  he_iahltwiki.current:
    treebank: he_iahltwiki
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 313
      words: 8435
      licence: CC BY-SA 4.0
      credit: UD_Hebrew-IAHLTwiki of UD 2.17, by Zeldes, Amir; Algom, Avner; Ordan, Noam; Ben Moshe, Yifat; Wigderson,
        Shira
      parts:
      - dev
      sha256: 8c88f43140a90191954587183cbf41d419e85f286db25c71404b279d68020f9b
    dev_scores:
      LAS: 87.6
      UAS: 90.83
      UPOS: 96.77
      words: 960
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: he_iahltwiki.current
      network_words: 8435
  hr_set.current:
    treebank: hr_set
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 815
      words: 19159
      licence: CC BY-SA 4.0
      credit: UD_Croatian-SET of UD 2.18, by Samardžić, Tanja; Miletić, Aleksandra; Ljubešić, Nikola; Agić, Željko;
        Zeman, Daniel
      parts:
      - dev
      sha256: 7e4d0dc33307fde8aa6005148d11c8f3f9e1ce16ed8d412bd59fbcaf58f4309d
    dev_scores:
      LAS: 86.65
      UAS: 91.33
      UPOS: 97.1
      words: 2135
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: hr_set.current
      network_words: 19159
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
    dev_scores:
      LAS: 85.44
      UAS: 90.5
      UPOS: 95.61
      words: 2074
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: hy_armtdp.current
      network_words: 18251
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
    dev_scores:
      LAS: 88.09
      UAS: 92.09
      UPOS: 97.51
      words: 3007
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: hy_bsut.current
      network_words: 28543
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
      LAS: 75.32
      UAS: 83.42
      UPOS: 91.77
      words: 2407
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: hyw_armtdp.current
      network_words: 20007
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
    dev_scores:
      LAS: 82.55
      UAS: 87.59
      UPOS: 95.83
      words: 1845
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: id_csui.current
      network_words: 16343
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
    dev_scores:
      LAS: 81.1
      UAS: 88.35
      UPOS: 94.11
      words: 3021
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: id_gsd.current
      network_words: 107218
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
    dev_scores:
      LAS: 72.34
      UAS: 78.78
      UPOS: 90.87
      words: 1117
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: is_gc.current
      network_words: 9577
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
    dev_scores:
      LAS: 76.69
      UAS: 81.68
      UPOS: 96.54
      words: 3003
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: is_modern.current
      network_words: 40000
  it_markit.current:
    treebank: it_markit
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 847
      words: 27259
      licence: CC BY 4.0
      credit: UD_Italian-MarkIT of UD 2.17, by Paccosi, Teresa; Palmero Aprosio, Alessio; Tonelli, Sara
      parts:
      - dev
      - train
      sha256: e150b95a4f7128869dd60ca1f0c3fd84d8189ff7c54dc2fc5d679e1e642673d8
    dev_scores:
      LAS: 86.28
      UAS: 89.58
      UPOS: 96.8
      words: 3033
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: it_markit.current
      network_words: 27259
  it_old.current:
    treebank: it_old
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 892
      words: 30354
      licence: CC BY-SA 4.0
      credit: UD_Italian-Old of UD 2.13/2.16, by Corbetta, Claudia; Passarotti, Marco; Cecchini, Flavio Massimiliano;
        Moretti, Giovanni
      parts:
      - dev
      - train
      sha256: c3e15cfe97277161fa205e974f4a227b60cb81caed74edbb1af5bfebc9d119cb
    dev_scores:
      LAS: 77.81
      UAS: 84.37
      UPOS: 93.34
      words: 3019
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: it_old.current
      network_words: 20000
  it_parlamint.current:
    treebank: it_parlamint
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 289
      words: 8942
      licence: CC BY-SA 4.0
      credit: UD_Italian-ParlaMint of UD 2.17, by Alzetta, Chiara; Sartor, Marta; Montemagni, Simonetta; Venturi,
        Giulia
      parts:
      - train
      sha256: 124ee98fea3c8fe96059ef20a7f9b4f3a7151a290feb3ed9b07095e602e879f8
    dev_scores:
      LAS: 90.53
      UAS: 92.14
      UPOS: 98.39
      words: 1056
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: it_parlamint.current
      network_words: 8942
  it_twittiro.current:
    treebank: it_twittiro
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1152
      words: 23950
      licence: CC BY-SA 4.0
      credit: UD_Italian-TWITTIRO of UD 2.17, by Cignarella, Alessandra T.; Bosco, Cristina; Sanguinetti, Manuela
      parts:
      - dev
      - train
      sha256: 0ca4a03aa92913d3d62465ec161fe0eefcd0110227d0ca5b0d72837ea3a72ac7
    dev_scores:
      LAS: 82.3
      UAS: 87.1
      UPOS: 96.02
      words: 2666
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: it_twittiro.current
      network_words: 20004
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
    dev_scores:
      LAS: 91.24
      UAS: 93.83
      UPOS: 97.18
      words: 3014
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ja_gsd.current
      network_words: 130003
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
    dev_scores:
      LAS: 92.44
      UAS: 94.94
      UPOS: 96.4
      words: 3001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ja_gsdluw.current
      network_words: 20024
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
    dev_scores:
      LAS: 82.2
      UAS: 85.45
      UPOS: 96.85
      words: 983
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ka_glc.current
      network_words: 8507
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
    dev_scores:
      LAS: 85.32
      UAS: 90.65
      UPOS: 95.4
      words: 1240
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ka_gnc.current
      network_words: 11038
  kk_ktb.current:
    treebank: kk_ktb
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 31
      words: 529
      licence: CC BY-SA 4.0
      credit: UD_Kazakh-KTB of UD 2.16, by Makazhanov, Aibek; Washington, Jonathan North; Tyers, Francis
      parts:
      - train
      sha256: b37dff28be3516b45639d9b41c1c1b174a5731fe9bed9a73599f517311007fb3
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: kk_ktb.current
      network_words: 529
  ko_gsd.current:
    treebank: ko_gsd
    conventions: current
    scripts:
    - Hangul
    - Latin
    training_data:
      sentences: 4911
      words: 63718
      licence: CC BY-SA 4.0
      credit: UD_Korean-GSD of UD 2.10/2.17, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Choi, Jinho; Han,
        Na-Rae; Hwang, Jena; Chun, Jayeol
      parts:
      - dev
      - train
      sha256: dc3bd61dcee1d98bfcfe91fdf959cac2fe1ff5f374ddc8c2ba8942e2d0cedd4f
    dev_scores:
      LAS: 77.49
      UAS: 83.33
      UPOS: 93.92
      words: 3012
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ko_gsd.current
      network_words: 40009
  ko_kaist.current:
    treebank: ko_kaist
    conventions: current
    scripts:
    - Hangul
    training_data:
      sentences: 24829
      words: 318697
      licence: CC BY-SA 4.0
      credit: UD_Korean-Kaist of UD 2.2/2.3/2.16, by Choi, Jinho; Han, Na-Rae; Hwang, Jena; Chun, Jayeol
      parts:
      - dev
      - train
      sha256: 2bcb74c78da8c923a3e6bbe38054c8d49a6694643272bed3ec64e5ed4c2cae9b
    dev_scores:
      LAS: 79.99
      UAS: 84.01
      UPOS: 95.51
      words: 3008
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ko_kaist.current
      network_words: 130013
  ko_ksl.current:
    treebank: ko_ksl
    conventions: current
    scripts:
    - Hangul
    training_data:
      sentences: 5374
      words: 47937
      licence: CC BY-SA 4.0
      credit: UD_Korean-KSL of UD 2.15/2.16, by Sung, Hakyung; Shin, Gyu-Ho
      parts:
      - dev
      - train
      sha256: c2850641d492cd610d8dc1d74ae9ccd3fd78f0e746e30dddd04c134240cca574
    dev_scores:
      LAS: 85.09
      UAS: 88.25
      UPOS: 93.88
      words: 3005
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ko_ksl.current
      network_words: 20005
  ky_ktmu.current:
    treebank: ky_ktmu
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 1033
      words: 9810
      licence: CC BY-SA 4.0
      credit: UD_Kyrgyz-KTMU of UD 2.16, by Benli, İbrahim
      parts:
      - train
      sha256: 2b1ffc13516108a51530d4c8dd3f7f198af1492b3a57042064657851e2cb7e9f
    dev_scores:
      LAS: 69.71
      UAS: 81.92
      UPOS: 89.37
      words: 1195
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ky_ktmu.current
      network_words: 9810
  la_circse.current:
    treebank: la_circse
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 751
      words: 12388
      licence: CC BY-SA 4.0
      credit: UD_Latin-CIRCSE of UD 2.17, by Iurescia, Federica; Gamba, Federica; Cecchini, Flavio Massimiliano;
        Mambrini, Francesco; Moretti, Giovanni; Passarotti, Marco; Ruffolo, Paolo
      parts:
      - dev
      - train
      sha256: 9c8ac86e24c3fd6c89843c9cd3e21a9c53a2d45353ddff86c3761e208dcf1aa3
    dev_scores:
      LAS: 45.47
      UAS: 54.82
      UPOS: 88.05
      words: 1381
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: la_circse.current
      network_words: 12388
  la_llct.current:
    treebank: la_llct
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 7474
      words: 212367
      licence: CC BY-SA 4.0
      credit: UD_Latin-LLCT of UD harmonised r2.10/2.17, by Korkiakangas, Timo; Cecchini, Flavio Massimiliano; Passarotti,
        Marco
      parts:
      - dev
      - train
      sha256: 25c305eaf092391081403bac9e6a01822d3b543e6b3505ba78c69420ab82fa36
    dev_scores:
      LAS: 89.87
      UAS: 91.82
      UPOS: 98.85
      words: 3031
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: la_llct.current
      network_words: 20082
  lt_alksnis.current:
    treebank: lt_alksnis
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1550
      words: 26136
      licence: CC BY-SA 4.0
      credit: UD_Lithuanian-ALKSNIS of UD 2.4/2.17, by Utka, Andrius; Rimkutė, Erika; Bielinskienė, Agnė; Kovalevskaitė,
        Jolanta; Boizou, Loïc; Aleksandravičiūtė, Gabrielė; Brokaitė, Kristina; Zeman, Daniel; Perkova, Natalia;
        Griciūtė, Bernadeta
      parts:
      - dev
      - train
      sha256: 6368498935d6a994cfef66c53f8b2e7560a0b1f9fc9d8b06ff5f53eb9ad3f3b1
    dev_scores:
      LAS: 85.19
      UAS: 89.46
      UPOS: 97.26
      words: 2923
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: lt_alksnis.current
      network_words: 26136
  lv_lvtb.current:
    treebank: lv_lvtb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 11532
      words: 191248
      licence: CC BY-SA 4.0
      credit: UD_Latvian-LVTB of UD 2.5/2.17, by Pretkalniņa, Lauma; Rituma, Laura; Nešpore-Bērzkalne, Gunta; Saulīte,
        Baiba; Znotiņš, Artūrs; Grūzītis, Normunds
      parts:
      - dev
      - train
      sha256: 6a234a3f2b8ebad7d3c0703202b8c66bf128fe7365e6aa6dfae1cfa4b5efdef9
    dev_scores:
      LAS: 88.82
      UAS: 91.99
      UPOS: 97.85
      words: 3022
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: lv_lvtb.current
      network_words: 70008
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
      LAS: 62.64
      UAS: 72.02
      UPOS: 86.33
      words: 3006
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: lzh_kyoto.current
      network_words: 20002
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
    dev_scores:
      LAS: 72.36
      UAS: 83.19
      UPOS: 89.46
      words: 351
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: xx
      network_words: 3084
  nds_lsdc.current:
    treebank: nds_lsdc
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 449
      words: 10485
      licence: CC BY-SA 4.0
      credit: UD_Low_Saxon-LSDC of UD 2.17, by Siewert, Janine
      parts:
      - train
      sha256: a53e0c080a3df4d0cc07e28557a49cff83c10a1032893770cc96f92ce43986ff
    dev_scores:
      LAS: 62.05
      UAS: 71.9
      UPOS: 86.33
      words: 1178
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: nds_lsdc.current
      network_words: 10485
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
    dev_scores:
      LAS: 89.57
      UAS: 93.33
      UPOS: 98.03
      words: 3000
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: nl_alpino.current
      network_words: 130004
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
    dev_scores:
      LAS: 95.01
      UAS: 96.61
      UPOS: 98.14
      words: 3005
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: no_bokmaal.current
      network_words: 130018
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
    dev_scores:
      LAS: 91.42
      UAS: 94.04
      UPOS: 97.95
      words: 3020
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: no_nynorsk.current
      network_words: 50024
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
      LAS: 75.66
      UAS: 79.27
      UPOS: 96.69
      words: 3020
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: orv_rnc.current
      network_words: 20047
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
    dev_scores:
      LAS: 78.51
      UAS: 83.38
      UPOS: 95.17
      words: 3020
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: pl_mpdt.current
      network_words: 34248
  pro_corag.current:
    treebank: pro_corag
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 931
      words: 32303
      licence: CC BY-SA 4.0
      credit: UD_Old_Occitan-CorAG of UD 2.17, by Francioni, Barbara; Romanova, Natalia; Ziane, Rayan; Daoudi, Khensa;
        Larrivée, Pierre
      parts:
      - dev
      - train
      sha256: 103a5aa9f025494b6416e9fe99faeecca016b6171cdbd6f481df43f3fc3e71ab
    dev_scores:
      LAS: 74.12
      UAS: 78.98
      UPOS: 92.61
      words: 3006
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: pro_corag.current
      network_words: 20041
  pt_bosque.current:
    treebank: pt_bosque
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 7457
      words: 184252
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-Bosque of UD 2.16, by Rademaker, Alexandre; Freitas, Cláudia; de Souza, Elvis; Silveira,
        Aline; Cavalcanti, Tatiana; Evelyn, Wograine; Rocha, Luisa; Soares-Bastos, Isabela; Bick, Eckhard; Chalub,
        Fabricio; Paulino-Passos, Guilherme; Real, Livy; de Paiva, Valeria; Zeman, Daniel; Popel, Martin; Mareček,
        David; Silveira, Natalia; Martins, André
      parts:
      - dev
      - train
      sha256: 8c66b3e3b52a7b916ea690fcc17a7eb647c6849471a40f0b3ff2e4ab3fd25ba9
    dev_scores:
      LAS: 88.12
      UAS: 90.57
      UPOS: 97.59
      words: 3023
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: pt_bosque.current
      network_words: 80026
  pt_gsd.current:
    treebank: pt_gsd
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 10702
      words: 284113
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-GSD of UD 2.16, by Rademaker, Alexandre; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel;
        Chalub, Fabricio; Ramisch, Carlos; Belieni, Juan; Wille, Vanessa Berwanger; Pintucci, Rodrigo
      parts:
      - dev
      - train
      sha256: 58ea13be42d751d3fdcffc43c24b5c19f5a6ed8b5f55290ef856d02072573f50
    dev_scores:
      LAS: 92.82
      UAS: 95.25
      UPOS: 97.81
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: pt_gsd.current
      network_words: 40004
  pt_petrogold.current:
    treebank: pt_petrogold
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 636
      words: 19917
      licence: CC BY-SA 4.0
      credit: UD_Portuguese-PetroGold of UD 2.16, by de Souza, Elvis; Freitas, Cláudia; Silveira, Aline; Cavalcanti,
        Tatiana; Castro, Maria Clara; Evelyn, Wograine
      parts:
      - dev
      sha256: 96aa844f944e0e392ca624731d8d26fc56ec853986d6c43c840b12c1d4bcec2d
    dev_scores:
      LAS: 90.11
      UAS: 92.99
      UPOS: 97.39
      words: 2224
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: pt_petrogold.current
      network_words: 19917
  pt_porttinari.current:
    treebank: pt_porttinari
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 760
      words: 14833
      licence: CC BY 4.0
      credit: UD_Portuguese-Porttinari of UD 2.18, by Duran, Magali Sanches; Lopes, Lucelene; Nunes, Maria das Graças
        Volpe; Pardo, Thiago Alexandre Salgueiro
      parts:
      - dev
      sha256: 3cc3aa8fed5a2669954980596c313e7b2d485144ee0cd9e0fb25aeaf5db50312
    dev_scores:
      LAS: 92.93
      UAS: 94.81
      UPOS: 98.07
      words: 1656
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: pt_porttinari.current
      network_words: 14833
  ro_nonstandard.current:
    treebank: ro_nonstandard
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 3124
      words: 58924
      licence: CC BY-SA 4.0
      credit: UD_Romanian-Nonstandard of UD 2020-01-20/2.18, by Mărănduc, Cătălina; Perez, Cenel-Augusto; Bobicev,
        Victoria; Mititelu, Cătălin; Hociung, Florinel; Roșca, Valentin; Untilov, Roman; Rebeja, Petru
      parts:
      - dev
      - train
      sha256: 3b8814c5ae83660b50157e7a3a6461d3b7bd17089ca0ee339bafa10ea8c5efd3
    dev_scores:
      LAS: 79.46
      UAS: 85.11
      UPOS: 95.38
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ro_nonstandard.current
      network_words: 20010
  ro_rrt.current:
    treebank: ro_rrt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 8678
      words: 199181
      licence: CC BY-SA 4.0
      credit: UD_Romanian-RRT of UD 2.16, by Barbu Mititelu, Verginica; Irimia, Elena; Perez, Cenel-Augusto; Ion,
        Radu; Simionescu, Radu; Popel, Martin
      parts:
      - dev
      - train
      sha256: 832788f0f8f3404a06fb66b399ce34e24091adaf47bccb047a2a0b01bb321b86
    dev_scores:
      LAS: 89.35
      UAS: 92.67
      UPOS: 98.24
      words: 3015
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ro_rrt.current
      network_words: 130013
  ro_simonero.current:
    treebank: ro_simonero
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 394
      words: 13147
      licence: CC BY-SA 4.0
      credit: UD_Romanian-SiMoNERo of UD 2.16, by Mitrofan, Maria; Barbu Mititelu, Verginica
      parts:
      - dev
      sha256: 20953bd148e68808db3abe6513b625e5ededdcf94ded43335f4fd6d668dd86fd
    dev_scores:
      LAS: 90.03
      UAS: 92.49
      UPOS: 97.88
      words: 1464
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ro_simonero.current
      network_words: 13147
  ru_gsd.current:
    treebank: ru_gsd
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 526
      words: 10525
      licence: CC BY-SA 4.0
      credit: UD_Russian-GSD of UD 2.16, by McDonald, Ryan; Nikolaev, Vitaly; Lyashevskaya, Olga
      parts:
      - dev
      sha256: f1b5843edaecbe50075eac403a3b56e6942e7c9c3393d3b7be1688c43ab82e9a
    dev_scores:
      LAS: 85.9
      UAS: 89.61
      UPOS: 97.21
      words: 1184
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ru_gsd.current
      network_words: 10525
  ru_poetry.current:
    treebank: ru_poetry
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 697
      words: 9061
      licence: CC BY-SA 4.0
      credit: UD_Russian-Poetry of UD 2.16, by Lyashevskaya, Olga; Vlasova, Natalia; Sitchinava, Dmitri
      parts:
      - dev
      sha256: 460a69122e56714e4a526b5ffd17332c939ed0a8c203127b7307c325dd468d3c
    dev_scores:
      LAS: 85.14
      UAS: 87.88
      UPOS: 97.07
      words: 1023
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ru_poetry.current
      network_words: 9061
  ru_taiga.current:
    treebank: ru_taiga
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 4169
      words: 56041
      licence: CC BY-SA 4.0
      credit: UD_Russian-Taiga of UD 2.7/2.16, by Lyashevskaya, Olga; Rudina, Olga; Vlasova, Natalia; Zhuravleva,
        Anna
      parts:
      - dev
      - train
      sha256: 28e74ebb6f1a09e290de8dc51330170dcd0a025db7da28b255c41c4dd0c12124
    dev_scores:
      LAS: 90.15
      UAS: 91.92
      UPOS: 97.6
      words: 3046
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ru_taiga.current
      network_words: 56041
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
      LAS: 48.33
      UAS: 61.89
      UPOS: 81.41
      words: 3002
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: sa_vedic.current
      network_words: 20004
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
      LAS: 72.8
      UAS: 82.3
      UPOS: 88.83
      words: 3000
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: sd_isra.current
      network_words: 20007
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
    dev_scores:
      LAS: 92.5
      UAS: 95.5
      UPOS: 97.44
      words: 3002
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: sk_snk.current
      network_words: 70022
  sl_ssj.current:
    treebank: sl_ssj
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1010
      words: 22547
      licence: CC BY-SA 4.0
      credit: UD_Slovenian-SSJ of UD 2.18, by Dobrovoljc, Kaja; Erjavec, Tomaž; Krek, Simon
      parts:
      - dev
      sha256: 9f4205a4d7d1ccb493575cc9994528c912084c297d6304e196f08553c5c2ddb9
    dev_scores:
      LAS: 93.58
      UAS: 95.42
      UPOS: 98.2
      words: 2663
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: sl_ssj.current
      network_words: 22547
  sl_sst.current:
    treebank: sl_sst
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1241
      words: 16592
      licence: CC BY-SA 4.0
      credit: UD_Slovenian-SST of UD 2.13/2.18, by Dobrovoljc, Kaja; Nivre, Joakim
      parts:
      - dev
      - train
      sha256: 6d8f969ec27a7c8dcd8e186e54ddcb495e0ccb75ec958e9feaa4dd60c14c0b2c
    dev_scores:
      LAS: 79.02
      UAS: 82.63
      UPOS: 97.32
      words: 2050
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: sl_sst.current
      network_words: 16592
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
    dev_scores:
      LAS: 79.44
      UAS: 87.23
      UPOS: 91.9
      words: 321
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: xx
      network_words: 2870
  sr_set.current:
    treebank: sr_set
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 3323
      words: 74264
      licence: CC BY-SA 4.0
      credit: UD_Serbian-SET of UD copy of 2020-21/2.17, by Samardžić, Tanja; Ljubešić, Nikola
      parts:
      - dev
      - train
      sha256: 2304791b40b3024165075a8e1fce1a98557b09213a67eebb33daa31184601164
    dev_scores:
      LAS: 91.91
      UAS: 95.3
      UPOS: 98.17
      words: 3003
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: sr_set.current
      network_words: 60002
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
    dev_scores:
      LAS: 88.75
      UAS: 91.72
      UPOS: 98.22
      words: 3032
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: sv_talbanken.current
      network_words: 73400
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
    dev_scores:
      LAS: 82.58
      UAS: 90.59
      UPOS: 94.25
      words: 574
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: xx
      network_words: 5094
  th_tud.current:
    treebank: th_tud
    conventions: current
    scripts:
    - Thai
    training_data:
      sentences: 3132
      words: 66514
      licence: CC BY-SA 4.0
      credit: UD_Thai-TUD of UD 2.17, by Sriwirote, Panyut; Leong, Wei Qi; Polpanumas, Charin; Thanyawong, Santhawat;
        Tjhi, William Chandra; Aroonmanakun, Wirote; Rutherford, Attapol T.; Jiamsundutsadee, Ratanon; Maitreenukul,
        Punyanuch
      parts:
      - dev
      - train
      sha256: 798523fae168675982261b4e71a1d333a1bfd3aeb8c278419f09028d28565917
    dev_scores:
      LAS: 71.33
      UAS: 83.48
      UPOS: 88.31
      words: 3003
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: th_tud.current
      network_words: 66514
  tr_atis.current:
    treebank: tr_atis
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 4452
      words: 38023
      licence: CC BY-SA 4.0
      credit: UD_Turkish-Atis of UD 2.16, by Köse, Mehmet; Yıldız, Olcay Taner
      parts:
      - dev
      - train
      sha256: 3efb214c76c5c9d70ca79bee7a6f269220db82094b804e42f20eb9380f1be7ff
    dev_scores:
      LAS: 91.78
      UAS: 94.01
      UPOS: 97.34
      words: 3004
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: tr_atis.current
      network_words: 20001
  tr_boun.current:
    treebank: tr_boun
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 8480
      words: 107358
      licence: CC BY-SA 4.0
      credit: UD_Turkish-BOUN of UD 2.10/2.18, by Marşan, Büşra; Akkurt, Furkan; Türk, Utku; Atmaca, Furkan; Özateş,
        Şaziye Betül; Berk, Gözde; Bedir, Seyyit Talha; Köksal, Abdullatif; Öztürk Başaran, Balkız; Güngör, Tunga;
        Özgür, Arzucan
      parts:
      - dev
      - train
      sha256: 16307e87e31e276ea3c277f4cef39039abcdcfb0e69d6c905ffa12b6ffe5f9c8
    dev_scores:
      LAS: 73.73
      UAS: 81.54
      UPOS: 91.42
      words: 3007
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: tr_boun.current
      network_words: 107358
  tr_framenet.current:
    treebank: tr_framenet
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2183
      words: 15521
      licence: CC BY-SA 4.0
      credit: UD_Turkish-FrameNet of UD 2.17, by Cesur, Neslihan; Kuzgun, Aslı; Yıldız, Olcay Taner; Marşan, Büşra;
        Kuyrukçu, Oğuzhan; Arıcan, Bilge Nas; Sanıyar, Ezgi; Kara, Neslihan; Özçelik, Merve
      parts:
      - dev
      - train
      sha256: b756ecef7b6bda6c0b105bc9e4ba7d2d10d3a97ab0e643903c3ab7bd3ba72d26
    dev_scores:
      LAS: 83.78
      UAS: 93.94
      UPOS: 93.6
      words: 1782
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: tr_framenet.current
      network_words: 15521
  tr_kenet.current:
    treebank: tr_kenet
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1431
      words: 15474
      licence: CC BY-SA 4.0
      credit: UD_Turkish-Kenet of UD 2.16, by Kuzgun, Aslı; Cesur, Neslihan; Yıldız, Olcay Taner; Kuyrukçu, Oğuzhan;
        Yenice, Arife Betül; Arıcan, Bilge Nas; Sanıyar, Ezgi
      parts:
      - dev
      sha256: f8faa0c86804d467cf7b79bf5ae1e0af2606445a63ad6099c83d4d9f5c48b72a
    dev_scores:
      LAS: 77.54
      UAS: 90.79
      UPOS: 90.73
      words: 1759
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: tr_kenet.current
      network_words: 15474
  tr_penn.current:
    treebank: tr_penn
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 559
      words: 6185
      licence: CC BY-SA 4.0
      credit: UD_Turkish-Penn of UD 2.17, by Cesur, Neslihan; Kuzgun, Aslı; Yıldız, Olcay Taner; Marşan, Büşra;
        Kara, Neslihan; Arıcan, Bilge Nas; Özçelik, Merve; Aslan, Deniz Baran
      parts:
      - dev
      sha256: 643ede331023448f1d33919de28113daa51c758eb2972f20657bcd147da24595
    dev_scores:
      LAS: 78.2
      UAS: 88.89
      UPOS: 95.78
      words: 711
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: tr_penn.current
      network_words: 6185
  ug_udt.current:
    treebank: ug_udt
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 2289
      words: 26904
      licence: CC BY-SA 4.0
      credit: UD_Uyghur-UDT of UD 2.18, by Eli, Marhaba; Zeman, Daniel; Tyers, Francis
      parts:
      - dev
      - train
      sha256: 48a337fdc4a9c0ebe60fd9958010456616b24cc56cf7d511fb6ff96330551d9d
    dev_scores:
      LAS: 72.5
      UAS: 84.08
      UPOS: 91.22
      words: 2996
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: ug_udt.current
      network_words: 20004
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
    dev_scores:
      LAS: 90.37
      UAS: 92.97
      UPOS: 98.43
      words: 3001
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: uk_parlamint.current
      network_words: 36872
  uz_uzudt.current:
    treebank: uz_uzudt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 430
      words: 4869
      licence: CC BY-SA 4.0
      credit: UD_Uzbek-UzUDT of UD 2.17, by Matlatipov, Sanatbek; Kuriyozov, Elmurod
      parts:
      - train
      sha256: bc3e95ce4bf40998cd42acd751893bec9c666c6119728fdf46889e7f6bfa25c5
    dev_scores:
      LAS: 63.15
      UAS: 75.31
      UPOS: 86.76
      words: 559
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: uz_uzudt.current
      network_words: 4869
  vi_vtb.current:
    treebank: vi_vtb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2335
      words: 43078
      licence: CC BY-SA 4.0
      credit: UD_Vietnamese-VTB of UD 2.17, by Nguyễn Thị, Lương; Hà Mỹ, Linh; Lê Hồng, Phương; Nguyễn Thị Minh,
        Huyền
      parts:
      - dev
      - train
      sha256: 37fd0caa22b49ad84dde71f14f237a8ccafd1fc46b5bd09367bc1badc7f2373e
    dev_scores:
      LAS: 76.49
      UAS: 83.1
      UPOS: 89.97
      words: 3012
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: vi_vtb.current
      network_words: 43078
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
      LAS: 84.24
      UAS: 88.65
      UPOS: 93.96
      words: 1789
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: yi_yitb.current
      network_words: 16023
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
    dev_scores:
      LAS: 79.49
      UAS: 83.38
      UPOS: 94.02
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: zh_gsd.current
      network_words: 60005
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
    dev_scores:
      LAS: 80.26
      UAS: 83.68
      UPOS: 94.45
      words: 3009
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint: {}
    provenance:
      segmenter_of: zh_gsdsimp.current
      network_words: 108270
  am:
    treebank: am
    conventions: '2017'
    scripts:
    - Ethiopic
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  ar:
    treebank: ar
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: fa_seraji.current
  as:
    treebank: as
    conventions: '2017'
    scripts:
    - Bengali
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  az:
    treebank: az
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: tr_boun.current
      treebank_vector_of: tr_boun.current
  bg:
    treebank: bg
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: ru_taiga.current
      treebank_vector_of: xx
  bn:
    treebank: bn
    conventions: '2017'
    scripts:
    - Bengali
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  br:
    treebank: br
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  bs:
    treebank: bs
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: hr_set.current
      treebank_vector_of: hr_set.current
  eo:
    treebank: eo
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  et:
    treebank: et
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: fi_tdt.current
      treebank_vector_of: fi_tdt.current
  eu:
    treebank: eu
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: fi_tdt.current
  fy:
    treebank: fy
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: nl_alpino.current
      treebank_vector_of: nl_alpino.current
  gd:
    treebank: gd
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: ga_idt.current
      treebank_vector_of: ga_idt.current
  gl:
    treebank: gl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: es_gsd.current
  gu:
    treebank: gu
    conventions: '2017'
    scripts:
    - Gujarati
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: sd_isra.current
  ha:
    treebank: ha
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  hi:
    treebank: hi
    conventions: '2017'
    scripts:
    - Devanagari
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: sd_isra.current
  hu:
    treebank: hu
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: de_gsd.current
  jv:
    treebank: jv
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: id_gsd.current
      treebank_vector_of: id_gsd.current
  kn:
    treebank: kn
    conventions: '2017'
    scripts:
    - Kannada
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: tr_boun.current
  mg:
    treebank: mg
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  mk:
    treebank: mk
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: ru_taiga.current
      treebank_vector_of: xx
  ml:
    treebank: ml
    conventions: '2017'
    scripts:
    - Malayalam
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: tr_boun.current
  mn:
    treebank: mn
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: tr_boun.current
  ms:
    treebank: ms
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: id_gsd.current
      treebank_vector_of: id_gsd.current
  ne:
    treebank: ne
    conventions: '2017'
    scripts:
    - Devanagari
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: sd_isra.current
  om:
    treebank: om
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  or:
    treebank: or
    conventions: '2017'
    scripts:
    - Oriya
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  pa:
    treebank: pa
    conventions: '2017'
    scripts:
    - Gurmukhi
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: sd_isra.current
  pl:
    treebank: pl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: pl_mpdt.current
      treebank_vector_of: cs_cac.current
  ps:
    treebank: ps
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  si:
    treebank: si
    conventions: '2017'
    scripts:
    - Sinhala
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  so:
    treebank: so
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  su:
    treebank: su
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: id_gsd.current
      treebank_vector_of: id_gsd.current
  sw:
    treebank: sw
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  ta:
    treebank: ta
    conventions: '2017'
    scripts:
    - Tamil
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: tr_boun.current
  tl:
    treebank: tl
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  ur:
    treebank: ur
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
  xh:
    treebank: xh
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 0
      words: 0
      licence: none
      credit: no treebank of this language was used
    dev_scores: {}
    footprint: {}
    provenance:
      segmenter_of: xx
      treebank_vector_of: xx
settings:
  preset: best
  epochs: 6
  kept_epoch: 6
  word_dropout: 1.0
  input_dropout: 0.1
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.0
  letter_dropout: 0.01
  sentence_letter_dropout: 0.0
  min_count: 2
  max_vocabulary: 60000
  max_words: 1
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 3000
  word_size: 0
  affix_size: 48
  upos_size: 24
  xpos_size: 16
  feats_size: 24
  pretrained_tags: false
  treebank_size: 32
  embedding_bits: 6
  treebank_dropout: 0.02
  encoder_layers: 12
  layer_mix: false
  context_size: 256
  context_dropout: 0.1
  lstm_layers: 2
  lstm_units: 256
  dropout: 0.16
  tagger_units: 192
  margin_loss: false
  learning_rate: 0.005
  device: torch-cpu
  own_tagger: true
  slots: 10
  distance_features: true
  slot_dependents: false
  labelled_moves: false
  move_units: 96
  label_units: 192
  monotonic: true
  attach_headless: true
  exploration: 0.9
  aggressive: false
  patience: 3
  decay: true
  training_words: 600000
  min_epochs: 14
  max_epochs: 100
  large_treebank_words: 0
  muon: true
  bfloat16: false
  int8: true
  second_stage_epochs: 0
  balance: 0.3
seed: 1
encoder:
  name: FacebookAI/xlm-roberta-base
  revision: e73636d4f797dec63c3081bb6ed5c7b0bb3f2089
  layers: 12
  source:
    config.json: d66ed8cd4f2a93b358c245e50736fa389ed4f35c0bae7aad0b32abb20c62b579
    tokenizer.json: a898ea75433890f6610f4e470b8ebeb0c21dce5c8dd61f892eb09eb5919d2e2c
    model.safetensors: 6fd4797bc397c3b8b55d6bb5740366b57e6a3ce91c04c77f22aafc0c128e6feb
files:
  af_afribooms.current.classes.npz: 25f2fc38fc11b2e247093e109c800ddadbf0c74a7b2a7eee8ff3f793e6ebd5cd
  af_afribooms.current.confidence.json: 493cee972a6eeebb538f09c908318a2455c66c3bcfb845ca292e84b563d8f0da
  af_afribooms.current.labels.json.xz: 753fca354366274af043c4395dc3fc274f244bae83d8f0a3f2846dde43d1b9db
  af_afribooms.current.tags.json.xz: b1915e829c4db47ca283dbd14d99ce909cbe32867544897134b705656edb3d16
  af_afribooms.current.treebank.npz: ecfa88b84f6574c71d97227d7785b315f69ac31c0ad66b1182fbbe640e0418ab
  am.classes.npz: 05c67d2cb1906ee45d77fa8197c1c0ae938b829b9c4b474bad4cbb80fd216372
  am.tags.json.xz: 03fe4a72d1831b87ab7595bb3092c1ed5be6ac6f473625deb6b2d23d8dbf12cb
  am.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  ar.labels.json.xz: f8336acb381babcf16781fdf47ede9142d2bdd2c90be2150f2d3a69f4ff106db
  ar.treebank.npz: c87befc72ef7058f28ac20c7fa0e7f48555199202fb16f7b9459b1f0a44e0b45
  as.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  az.labels.json.xz: 43aed3a66fe5fc90e512422acca660e95766c9577eb7a2aceeae2e0fd35f8f7b
  az.treebank.npz: 6832af90affd5cfae02d1f3c6ff3c79e6007061d5932fc7a3d7ebe686432835a
  be_hse.current.classes.npz: 6d7cbe988ef5d5fdef72e12b70550530595582a7b107186f181550867b3f656a
  be_hse.current.confidence.json: 7c9ea942fb0e4cc67236786fc5f4e338a42e957de367726e88253630bdab67cd
  be_hse.current.labels.json.xz: ce550d54aef30fb0145d43c6f5dd9fca26a095ea6680fadfc68b95234d6c70df
  be_hse.current.tags.json.xz: 1951a12a0850461aa732fd1413c425dd721ba5f328d7967167e64cb4077be716
  be_hse.current.treebank.npz: 3a438921fe72fc232d032710ea444ff1c57d7ecc48263094a9fe32c337f97129
  bg.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  bn.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  br.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  bs.labels.json.xz: 231f9ba2528dbb75c19fe4f07e3f344040667dee390afa1d80d8435404c71b39
  bs.treebank.npz: f07c368aae1e8ebd72f2d09bdf469f7bc27c384cc39ac4a6c0513bbdf0a60168
  ca_ancora.current.classes.npz: fd3fe5bc9a5b166a11a6c8b4333ba7d310972a4361125304c69a982e6d86f8a5
  ca_ancora.current.confidence.json: a997315252800ef53a8d6447de0cc00d0cc20dc1501ee30b2a518b4520df584b
  ca_ancora.current.labels.json.xz: e52d16a8984dcc3159129be7b474916243184c4d9389893855f62f35dd7eb656
  ca_ancora.current.tags.json.xz: e134d3f6f6dc3efe1ec3e2601e2b6d2e29629c176cfe0149ab3b392bd64df839
  ca_ancora.current.treebank.npz: af392473bfb0b2d39d8a2a0d3bbc218296826acfef3bd043f3004a563ed84f60
  cs_cac.classes.npz: 3683f0e529a5e872cd6f1a4bd6f86ca281a42c17fe9b66cc5cd9743ef23b3373
  cs_cac.confidence.json: ef527e65ff62d0d73a8668d064abb67788330226d484299bb8ec4375016a2415
  cs_cac.current.classes.npz: 36ba3b2b26fec791c626e46ac056e2902ada9dcf553e0b47dfa18a83e43c64f5
  cs_cac.current.confidence.json: 52737edf622e64877ce608b577c3b11ce59df550112340f5bb2c52c7cd48702b
  cs_cac.current.labels.json.xz: eccb8abb63c1fa488d4d5df9b83d1229d116c4a77611a13ce40cbbbe9cc6f3fc
  cs_cac.current.tags.json.xz: 91b53b2b3641f4563df3e331ae5fa2ef7f82a93244051c83aa1f4de2f482ef21
  cs_cac.current.treebank.npz: ffd0b432e266fe263f4bd22593919887be36a28117c5880e4455e0aa40225a6c
  cs_cac.labels.json.xz: 91d11cd3c303664e722eb23374cdf361b93175277f2bcf67f2451815a43e6dd4
  cs_cac.tags.json.xz: a0ab726cac9b77a558aa849053cd9c26bd0235391f5e808e509da60004a46f8e
  cs_cac.treebank.npz: 8067f36a5f3d5556f3debbc82188b7a0c5d1b3441bf170a8b9da274429f4156d
  cs_cltt.classes.npz: 53cbea64546c4b595138f1526012180846084e3dc592b5d4eeeff8242175bed9
  cs_cltt.confidence.json: 8464fcd24a3853acb52b504356308b19e4fed6cfc8ff91dc62b7264f969cc992
  cs_cltt.current.classes.npz: 0210c2d3d5af7bdc56b36f31a410ea8a56f8ddb01a977766baebbc8370c8bf68
  cs_cltt.current.confidence.json: 026cf096cc5f67636cad3e58652cce68787cc363f482b36f0eebae43c7cfa7c4
  cs_cltt.current.labels.json.xz: 24bcf5c939980f7dd207518be91783a4855db025812451529c5e8935be6561af
  cs_cltt.current.tags.json.xz: c3b9962de6c894985530ca53fa54fe49b6577a200cabc05f52eb58c04255a8b7
  cs_cltt.current.treebank.npz: 2b9d95321754c948a70eab98342fc8969666f787d647ad37de38e6bbd1b2074f
  cs_cltt.labels.json.xz: 7a330e3d6d964991f100f7616d6d9c849e7df8d3eb73e91caa9b5b0980521731
  cs_cltt.tags.json.xz: d18d37c111e38c0943ccc5bfae6b5577ecd72ee9b2bca88549cb91c68a6dc2b4
  cs_cltt.treebank.npz: f9f75e2be1fa724647db114b24f5c46d83c1501c78d86faeb76eed2b88e42338
  cy_ccg.current.classes.npz: d9369d1085fcc414bebabe9231f220b24254cfce3b04bb5ba93f6702aa8edf2b
  cy_ccg.current.confidence.json: e84c8bc555f69eaf3d6b54887065e381037e6c009e6fc6d9c7bf8a0a67e7a96b
  cy_ccg.current.labels.json.xz: 095f406001bde495331c46052a7abbb40caf5c6e74ffdbda77cb165cd3a42436
  cy_ccg.current.tags.json.xz: eefeeaebe0f67deca3e931d026537c48e05faf7dead6795db267a38bbeabc812
  cy_ccg.current.treebank.npz: cbddf5af08476a111b48edfdb8d95b5f88e710a08817206d5bcab3efe6834dba
  da.classes.npz: 6bcd91afdfac4170605b3819d93377bbdd21e69027a7be136075471cf88439f0
  da.confidence.json: 9781317625db71b31d8670cf3be6565c692578e4f839272e893d27731e0cb48c
  da.labels.json.xz: 21c05df10e62eb86af67066c2e3dbe5e880c8fb1a7cb5aa438521a0ab12bbee1
  da.tags.json.xz: e040770d60de701c91c2b8a39fb5c0103b00b7e33e497a5120f6c5a4a418f70c
  da.treebank.npz: dfed1d181ca16e205601f4a351415813b6bb6f7c80f12e930e176f7e9033fbd5
  da_ddt.current.classes.npz: 08fadf3c458dbf52fd4ca28e2786c3c1c57a6864f540a34d3c4beea7766ed4ea
  da_ddt.current.confidence.json: af274c097148e4bd15ff17533efb2835d5b2348c060509ed52cdc1cdea171d12
  da_ddt.current.labels.json.xz: 40e94975ef097ef1ba277211c5a79b2d8c6063b4c279d893012cb18e5579dff7
  da_ddt.current.tags.json.xz: 541a09f04cb6f7bda7ecf9fc9759f96ab4e475d3298b48415b3b5c2495b2b930
  da_ddt.current.treebank.npz: 1633fde4281324d3ae26f24a1f2719b58bc6654457e84aae046d6892e6c3faa6
  de_gsd.current.classes.npz: 14ea0c94a80fcc72bdf6bc74c6728c2b3e98531ec8b52e5e0a36fbaf24998eff
  de_gsd.current.confidence.json: acab5cfec636586ab5b2f68e800f44c677d96cadd6a2c979bd06d20354830cf2
  de_gsd.current.labels.json.xz: 418899829eca4bc55cd4ae1066ba0f43a0b938cf5856fb1a603f10e2429bf291
  de_gsd.current.tags.json.xz: ec60b12217935cfabae46da966df6169b0de1a2e1428eb89cbbe99daecef2c8c
  de_gsd.current.treebank.npz: 0ca77c1cbc74b1e73c882051b0f233a2909625a4f3127960929835064be42cd9
  el_gud.current.classes.npz: 5f9abbd7084444b013f2f0c1f4b69e0a1f242d736844a284afbeae39fc15c35c
  el_gud.current.confidence.json: ba1e759c3f002117e61454061a6c56b3a068a258310a50dfb2b3e40762da7c00
  el_gud.current.labels.json.xz: 65aae4b65add385e14b94aaf465d1857fac81ad706b698c41753229e721e1b53
  el_gud.current.tags.json.xz: 409df5d05c4acc1fb8ba8081b9b9de4ab27c10a838f1e8c21471b646bc99156c
  el_gud.current.treebank.npz: 4ffffc54e81f8e08512306511d31e49c50758c2f65a9744dc9f89a9b22df748c
  en.classes.npz: cd7d25688abccfdd957c2b79cffc24426f4ffd0569f0f771cebf9f1ff3839b25
  en.confidence.json: 876e18b72283d47cdea25bbcaa5a34be728e3e16c07636d902886625843fefee
  en.labels.json.xz: ffafb44cff4d4a950e1f0734362a58dca14f491e6a756e9da3dea794e58e1e04
  en.tags.json.xz: 391fe05c6eb63d256abf3212f6cc3ad1b7b7ea30079c9976fe38e551ee7c01a9
  en.treebank.npz: ee7dcefdde5ba069bbe62b6989f51d487c429fa50a4addbe0c58834c65785e8e
  en_ewt.current.classes.npz: 2b833bfc1dd0118f1c5c923b0cd10a085a8988052fe23379a041a20b999e9af1
  en_ewt.current.confidence.json: c1f169dea917a954b764e5704f37e5f721686428e939b59420ada3ab22b6582d
  en_ewt.current.labels.json.xz: f9bc9602406cb864cc62c5f7ce2517579e59b1abde259ebff53b9f20cb5a64e4
  en_ewt.current.tags.json.xz: c04d3a454b88a48314c945431965236ae0841daee1f86b397b46378df6ea9791
  en_ewt.current.treebank.npz: 3b8d1fcd062afb03189ae57b357ca820fd86e2804c13b1b0ff653267a2c61335
  encoder-check.npz: b51a907f5fbff8d06980c5866cfa15bbdd148f2bbfb792bc521f3ad0f8dfc896
  encoder.npz: d63870afd857c35fa07bd11db1f4276689fb4c0e942f9d8b3a180dd38bac0810
  eo.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  es_ancora.current.classes.npz: 2c69a3d3596e57cbf5a13a478a69349b6b1378db4e63864e89d797e3893d4cab
  es_ancora.current.confidence.json: 3ca6b1410c81240bf5e99f65b9860fc23b58ae7fb84e353a7974dfba2019fe2b
  es_ancora.current.labels.json.xz: 76fc6173fa118faf3876a61f9c310665f43ac65524356b122a87b5f17c010692
  es_ancora.current.tags.json.xz: abac33e40fc5603ea73c6e874fc4fa70f83733e98d8207025426873d0abdd274
  es_ancora.current.treebank.npz: 0d8e35a979303ae0a8455c5863a3d94302f80be5c802f4919b7cfb59252e8e40
  es_gsd.current.classes.npz: 310674ee241b84ac7b5b9c6ab648fa16cb91d5504a1e2a73c6db9a4856185afc
  es_gsd.current.confidence.json: f2d253acb5390d24e7dfbb1de572ab4cee4e55ad09c797a0291ce904e7f30e6b
  es_gsd.current.labels.json.xz: 2dd07d58aa87fa426fb3f0b524b4d0a791aea4d353f4557e23c16c049779125c
  es_gsd.current.tags.json.xz: f047c1d905ba3fd9c73c1ef0a141dd916f2a1041c03468c97d5390d33153b57b
  es_gsd.current.treebank.npz: c6f1cfee06bfa5c74ef03d8cc6ab9ec364e0cfd13713c66149d4408c4cd5bdba
  et.labels.json.xz: cc2e7a3c9b605e0ccf6b5b041cf5e458271318234cf58d78bfd1b4d9eb9712f3
  et.treebank.npz: 854b978aab4ffb480e162cfb4b4be9877920654643290f116fc4d46683c94d0e
  eu.labels.json.xz: cc2e7a3c9b605e0ccf6b5b041cf5e458271318234cf58d78bfd1b4d9eb9712f3
  eu.treebank.npz: 854b978aab4ffb480e162cfb4b4be9877920654643290f116fc4d46683c94d0e
  fa.classes.npz: 068da0534238c870e6dc90e5105301ca7779f40c3d295b512808f12cc9b86d9b
  fa.confidence.json: 1ffee4b2cff502f1b8fe61c67876c0e9e607a4523c9f3feb7405ad5656ea1dcb
  fa.labels.json.xz: 4b13b2463d9d7e3d4740dcf546faeb4e5034cf2364b33e2791ec3cfd6300bbf8
  fa.tags.json.xz: d92685fe4c3aaeceb05f23b123599185dabf61a4f7f20be01b6294f6705234bc
  fa.treebank.npz: 0e596049f1f00a63f13b5010e10b6067381421c534398f4c65b3542b769001f4
  fa_perdt.current.classes.npz: a0af278d86bdec5a6a6abbdb28ee4680b8c5f8d7c84366c22289580c4df4ec36
  fa_perdt.current.confidence.json: a203930581537c68a3d77640511d2725edc14f6ddb60c15e33e81c1c2e994d3c
  fa_perdt.current.labels.json.xz: a0bb04a818f1d9bb29d108ebf69045d587a446db400f5a049f019f4025455c13
  fa_perdt.current.tags.json.xz: 3e188d367c7f975a6bd1dbb07e4f63f6d314fcdcc19b685d10e3f47c93ad2aba
  fa_perdt.current.treebank.npz: e2844026add3206b7fea590f995e33ed357da106bd265c00aa9ef49bdd8f460d
  fa_seraji.current.classes.npz: bb57f7710c6e5c894a2a50e465fb9429f2d0c8d3d7081d79fab70ebd3999829b
  fa_seraji.current.confidence.json: 14c133b244dc204ac12f1a0cb365aaa5a3b22318453fac7bb64e1e5429ac0603
  fa_seraji.current.labels.json.xz: f8336acb381babcf16781fdf47ede9142d2bdd2c90be2150f2d3a69f4ff106db
  fa_seraji.current.tags.json.xz: a06ee2b607c6c2a8f1f93f3c331ce9a5b5f9363ae56e150c0c487ffc6edbd22c
  fa_seraji.current.treebank.npz: c87befc72ef7058f28ac20c7fa0e7f48555199202fb16f7b9459b1f0a44e0b45
  fi.classes.npz: f9680a5dbf5ad4fccb8e7a32c4b3dc1fd75f3b1e781d69b9770021034ed28859
  fi.confidence.json: 166176c5acbc71f9b7dcc7fa3b0bf1426f0ae8da21dffc9ea8b27720e0c2d49c
  fi.labels.json.xz: 655dbac2f8f299c904411b79df05dc6e27f6682c59037e0ad7fca43ff052bf21
  fi.tags.json.xz: a7c5750637706bed12c11c319408b9e99f0c03f10ea01caeee9e423be9820e85
  fi.treebank.npz: c92a45d957c874e98c47209ac4a096908b23965caa34889a76f6e78ed32a384e
  fi_ftb.classes.npz: 5ffd5bf319589a40bac10041db134298e2ab59560f6c5e039db2264b8a0feb63
  fi_ftb.confidence.json: 6b8fe84e1adedda5924e1f863eda717628f76bef960cc1bbe75b406647b52a78
  fi_ftb.current.classes.npz: 2ae3c772b9e325c3a41f5bf7dfbfcd09ae6d7e2b79745b766ddffd52fd413eae
  fi_ftb.current.confidence.json: 154c8ff41c5c08e1721a197829fb702c59ed4a7ee8ef4f0a7df9ea73c77e6fe7
  fi_ftb.current.labels.json.xz: 389f7e11f874d6b6f779cca71ecb69e60a5db69b5418cdfc4c9c6b27cae18394
  fi_ftb.current.tags.json.xz: abbca821c8389ef2f79268d78df7f5a26fc6b0947cbfeae54096b07ab123dea9
  fi_ftb.current.treebank.npz: c160134ef1ef612356ef9cdbf6833d775dd7c2ae87d57c09a6a537a5b5f25ace
  fi_ftb.labels.json.xz: be775365f327786a955f830f7cdd68d53042dae676f8357d4bd728663178cc55
  fi_ftb.tags.json.xz: 393f6ed0613b9318f25108dfce57ece5eeda9a7e780cc1229f6528ca543b986f
  fi_ftb.treebank.npz: 25bfcfd2c374529b164202189c476383ed2c095cbdb683c777ad5fd309036573
  fi_tdt.current.classes.npz: b8567de64efcec75ed834c26663ac50195be80ac35ca3289a0ddfb26a72b27b2
  fi_tdt.current.confidence.json: 2ae0495bbd1be5064dbc3d20d42aabe0c8a52c1b64046ea6ef9fbe7257450bda
  fi_tdt.current.labels.json.xz: cc2e7a3c9b605e0ccf6b5b041cf5e458271318234cf58d78bfd1b4d9eb9712f3
  fi_tdt.current.tags.json.xz: 4fb6d1b6a8417abff8597e0a42ab49bf7e825bcf247732ceccc4d2ce5d3ae55f
  fi_tdt.current.treebank.npz: 854b978aab4ffb480e162cfb4b4be9877920654643290f116fc4d46683c94d0e
  fo_farpahc.current.classes.npz: ab5a3f0817ec6543ac3d257a19ef9d9ec28f62772a3c0abb2cb66225ae722362
  fo_farpahc.current.confidence.json: 08e9bf84af77c74e641efab8d4ac0f31f18abfdf8c86529e774bea154e5ee342
  fo_farpahc.current.labels.json.xz: b077b058bacb8f0e940fe4bb137a00b7decb5a278c20db290c1aee66960aa4e2
  fo_farpahc.current.tags.json.xz: 3bd9c27cb03932874592562328b0b2edcc59602f20786410412ce614fd9f25b6
  fo_farpahc.current.treebank.npz: 1212fccf94d78fe46b98595cc1dfebd9d5515db58181882db4ae592ecafaef45
  fr_alts.current.classes.npz: 32c0cef2a6c429b9c615d5eeb5e0e721a9e4831b6c23fcc9f555efa7ced8329f
  fr_alts.current.confidence.json: 20f39fa5bc7adbe49a742f75533c48a3f4a7d5c531b143e8e6f18f8d40c6348c
  fr_alts.current.labels.json.xz: 5a949f769247929aa7544cd8376f4dd9633b92eb0c79ebef609d1b9cb62e963a
  fr_alts.current.tags.json.xz: 6e9a5e9c50b118ea1956156567af28db64f7fd516bbac63c8e3d7f12b6166e31
  fr_alts.current.treebank.npz: f873c855ed6237720d839c759decee4488530ed5a0cc32ec433750fb1ae21376
  fr_gsd.current.classes.npz: a5f8e2eebca923d2a0ee60b117ebe284207c56bb78f1320cabbe4a4915af84d9
  fr_gsd.current.confidence.json: 71aeecfd1707442a959c2fb5f57e7dad2a66272ac418bfa1708c08775f0d0bdb
  fr_gsd.current.labels.json.xz: 8009f0cb40e4c44bf3761d1949472d5fb4711fbfaf5c44674f95253abea289cd
  fr_gsd.current.tags.json.xz: 08fd5a9dfba192b1230ca66b25e36304734b20ae4f236bbb56fc38c374682db6
  fr_gsd.current.treebank.npz: d2d39b188a3057e965f8f52aeb48a0add307b1a8c4ca6f6e33223089fecbafca
  fr_parisstories.current.classes.npz: cbe1a94a8d2ba47a8aab6eee9a8af91ee9b4f82c2a3dc678717a137366ecdbd4
  fr_parisstories.current.confidence.json: ac9c2c9fb644cfc5f4905d4d676e4ebab89bda09364ca88a565f3c2fed45335a
  fr_parisstories.current.labels.json.xz: ca2c24859a662875d8e00efc67c02e3a2e2ce3fc92de87938585d7ef1c1e6c0b
  fr_parisstories.current.tags.json.xz: 388e2956cf7db6bb49835f09433a6a9040131408df13f20190914cb1fcd04e05
  fr_parisstories.current.treebank.npz: fc5c94eaa7c6eebcf02b920aa926a8b79ae515dbf3f68708ba327d1eaf23f32b
  fr_rhapsodie.current.classes.npz: 01d247828fb1041ac96e9166112413b1094926fa4e4f7878968fea68ba122812
  fr_rhapsodie.current.confidence.json: 22d4d1a0627bde2779a6fc27fc2ca4db27d08878dff039dcc788a91975b24081
  fr_rhapsodie.current.labels.json.xz: 1727eb68bd11915c657ff9b3b441f84bf96976a3a19a3f57c705075199600ef7
  fr_rhapsodie.current.tags.json.xz: 455cebeb48c1f03a9cc0efdf343a616e9e923f2dc6df21e5668ae61a42d91830
  fr_rhapsodie.current.treebank.npz: 75d1c19ffa5deed9596496d08f87cd6926136381b17a290de2ce5ddb337e8f35
  fy.labels.json.xz: 554991ed27014aa2124838d74bcb966d6ca81ece563b73013c2ae5ed5bf98d8c
  fy.treebank.npz: 013eaf1121d207d06ac63fca4681566ec3140f51f699789b3205a88672bf69f7
  ga.classes.npz: f76c868518f86ea2c462eded9a55ee9b2e73f4c79629dc153ab6a847d2a8e979
  ga.confidence.json: 25a97b02f5643b7f466c8433f639be8f68b7e64382f18654d73e818d048e2709
  ga.labels.json.xz: 15ada80fc49b13499ab60401d4ce4997bbc43d6278b5478e4748352ef34d2993
  ga.tags.json.xz: e1cf3f94ea5af051f708dfde21336054660c5b9d24755594907d6cfdd0e2b1bc
  ga.treebank.npz: f1131c189095920d14c7a9236773198d3ac132af4e441acfa33705b02a3acc8c
  ga_idt.current.classes.npz: 027d7f73a13bb648b9c29e2816ee022b28fb2c7290c4001c3ba10bf951d152ef
  ga_idt.current.confidence.json: 7b29711edfb7b285044ad8d8fd9dbd6abacd1ae324b3c725bc9436a76ad1da2f
  ga_idt.current.labels.json.xz: 46b1eea81551d500eb2069bf00b8f3ecee9db5f6b41fe8f88d237a3a50146266
  ga_idt.current.tags.json.xz: 878332cfebbcdc6f75decf49a95de53bda0504f8ace13f194fd6151a0727a6c4
  ga_idt.current.treebank.npz: 1c0bcddfb2f067051b72017e9f0eb3ac07fa42bdfd0b35cd411187775824b858
  ga_twittirish.current.classes.npz: a6bbc979ae5851f5d77f2c921aecee6d324a951db3c3031dc825a15f34fc73bd
  ga_twittirish.current.confidence.json: 7a733343b92cbcd942e8899aa5bb02fb0c54bce4e8b28959d54bfa0ead4192bd
  ga_twittirish.current.labels.json.xz: 2948bc1df394933aa33205124c96b47ea820429b0c444b2d03203de759a47717
  ga_twittirish.current.tags.json.xz: dd687fd407f1777671517b86f69f03e2ab8cdd84028885f0318f634f6436683a
  ga_twittirish.current.treebank.npz: 5cf782ae3c47a7446c3961a7a2c5f87cc1f3f15ff89d37b43d35388f2b47fbbf
  gd.labels.json.xz: 46b1eea81551d500eb2069bf00b8f3ecee9db5f6b41fe8f88d237a3a50146266
  gd.treebank.npz: 1c0bcddfb2f067051b72017e9f0eb3ac07fa42bdfd0b35cd411187775824b858
  gl.labels.json.xz: 2dd07d58aa87fa426fb3f0b524b4d0a791aea4d353f4557e23c16c049779125c
  gl.treebank.npz: c6f1cfee06bfa5c74ef03d8cc6ab9ec364e0cfd13713c66149d4408c4cd5bdba
  grc_ptnk.current.classes.npz: 0153b48683115046a335063ca7fef7f3ebd99f3d66af9e027ff62b531fd70c70
  grc_ptnk.current.confidence.json: 6309e8747e5ea0ddb5794aee48e3e4ebc4f3a5203ea4709c834633e34fd5c85c
  grc_ptnk.current.labels.json.xz: f177c1b59c6018b4b4e2998eabd3221e022af85ec777394f4bed1cde909e5ac6
  grc_ptnk.current.tags.json.xz: 44e2cadefa437802b8da7ea7f0b0e37c6d9bee150c9945aad8425c91716d7863
  grc_ptnk.current.treebank.npz: 820c61e578853da0deff39113a9857c721b67444ebbe23f32cc1c6808e0f96f4
  gu.labels.json.xz: 7d308194e855a6209bef00f35fe6e2f39e145a2a21cb2e44f9ce2670d7e7f2ab
  gu.treebank.npz: 2aa63414db2a822cb1eb89292671a3767dffc9ebcf4a794ca065671b1e5cfb76
  ha.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  he_iahltknesset.current.classes.npz: 251dc9908f6ba1c4c42a3b579de4884b81f008f22b8c0bc1c8fa9768a72cc536
  he_iahltknesset.current.confidence.json: 3987b3cda28ad7d86bf0aad3fe21ea1fd8eb1ed11a728dc002e997ef4f1b1820
  he_iahltknesset.current.labels.json.xz: cde1eea0f757c6a0314f8887f2c80e95339f1d616db5fc0993047ad4a535fec5
  he_iahltknesset.current.tags.json.xz: 937dfbebfcbb4a5e07ba21b68f4fdfdf24429fdb8bdf5c9d9c3f161b4951573d
  he_iahltknesset.current.treebank.npz: 03e221866e57d79f913ee88b2b2a6c40dcda63eda098a4ac003f3fa862583b9a
  he_iahltwiki.current.classes.npz: 5b69111ca2de327c2f1ef3d74f71c82e33656d5ae7fdbe25a71dfdc861ffc7f1
  he_iahltwiki.current.confidence.json: 056717aece190e12f7179d3d8d5b529ab492ba1511a9bbee2eb1e7b7ed8d56c8
  he_iahltwiki.current.labels.json.xz: 87ad6a40bbf50b39ec03d82f2191818328e8974babdaa010f972d2c95d498580
  he_iahltwiki.current.tags.json.xz: ba6b9be9fadc2f53dc6da3668309081fe655dce5947a123c808a35ff2b922af1
  he_iahltwiki.current.treebank.npz: f5f91851e04ea1f34538e44a85c287f21c2ddae4ec4b7f92a55b1694138b40ba
  hi.labels.json.xz: 7d308194e855a6209bef00f35fe6e2f39e145a2a21cb2e44f9ce2670d7e7f2ab
  hi.treebank.npz: 2aa63414db2a822cb1eb89292671a3767dffc9ebcf4a794ca065671b1e5cfb76
  hr.classes.npz: 198d6b4c7bbc36c79cc8b88282751afaefc8b5d458394fda41a803fee3584e1e
  hr.confidence.json: 13d1db311e4edc6fd2ce61f4adf4debd3ec8344c20d8c1bb7d85afbdad705d2f
  hr.labels.json.xz: f5feee80301c1fce1e6dc8df354421507c2064db28d9941b7500fbdcab42867b
  hr.tags.json.xz: 480671fa0232ba07d4f9b36a7391bb0fc7703a62fb78f56db31110e2a19196e5
  hr.treebank.npz: 7ae1e494739d64802377cacce5589c2dbc1c05b183c4596c8b0f346faa8db91f
  hr_set.current.classes.npz: d745e5a3df4087bec4e1ae91e011a344929e17857b6bf3b7157c430afe3990b3
  hr_set.current.confidence.json: a3f811d82b962e1fc0b38999840c4a8c733ea8a0292945fb84bdd6258c5f329c
  hr_set.current.labels.json.xz: 231f9ba2528dbb75c19fe4f07e3f344040667dee390afa1d80d8435404c71b39
  hr_set.current.tags.json.xz: 03039c74218d722f248801142241895424731fc56fe3df3723c85955e6945a84
  hr_set.current.treebank.npz: f07c368aae1e8ebd72f2d09bdf469f7bc27c384cc39ac4a6c0513bbdf0a60168
  hu.labels.json.xz: 418899829eca4bc55cd4ae1066ba0f43a0b938cf5856fb1a603f10e2429bf291
  hu.treebank.npz: 0ca77c1cbc74b1e73c882051b0f233a2909625a4f3127960929835064be42cd9
  hy_armtdp.current.classes.npz: ffe609da9c60ec56fb7c067f78d0e63a31dfbac6be547a7bec7523997b9b3321
  hy_armtdp.current.confidence.json: 25d6db9f7548b916802b08c3e7a17b1b9d4f33df56d2b58d93c7315d8752c8a3
  hy_armtdp.current.labels.json.xz: abe91bf044ab56679c44b7e32e95936aac9886e9678f076ab1562da0f42893e9
  hy_armtdp.current.tags.json.xz: 75e83667fbfec912e96945441c8834e27d8b2c52c550740331f3d0ec2ee9b005
  hy_armtdp.current.treebank.npz: f573e1bfed311877749436b75dc14856a59646d3fd396a051de1a032deb7388b
  hy_bsut.current.classes.npz: d827ea323e28b2f125c31dd5c72e5617df7017bc5b5bb0bb449bfe496079fcaa
  hy_bsut.current.confidence.json: 91d7931a93275c8dd4ba6964e4e5e9ce6cdf152f530897d8a508775442808956
  hy_bsut.current.labels.json.xz: eba3a2b44219548cb960d7c081d8d4f5fe997645ca301e1f087e5f4bb52f57c9
  hy_bsut.current.tags.json.xz: 315e3a448930e266db812cb81c310ca9ef0a3a1e050b8bd5ba3ee3626e2dec69
  hy_bsut.current.treebank.npz: 2bd949a2b117f757d43f94af134ad4a0ecdc487f5ef6caccb30a55cbe75b9968
  hyw_armtdp.current.classes.npz: c935cbd26297c197dfb30c467160bf8465734c1fc84e38e1bc662e47fce09255
  hyw_armtdp.current.confidence.json: 292b43fca3da89b3370ae08dbfc00742c883dcaa8aafb72cec5a2e9c39108946
  hyw_armtdp.current.labels.json.xz: f964aaecacc9eb26f9532434d4aac91d409ce635b7135ec8de1283a17518c12c
  hyw_armtdp.current.tags.json.xz: 8892b8a8b6ca4157962a108723991ff54263ed28fc17bee2a0e1565ff35f7ff7
  hyw_armtdp.current.treebank.npz: 80ad77b1476c70608a76f1014fd4920539e9cf9b0b47e9e1c85e1c23224dd0ab
  id_csui.current.classes.npz: 140ec73ffb5306b9df27fb03c71821926beae0294ae431eb028a95612037f731
  id_csui.current.confidence.json: 18c0083899131492beaaf8b021a22bf56b068a490501609b3973bbd4ef73e853
  id_csui.current.labels.json.xz: bb42f8641c78708a5f26823b5e2a444be303a0a9f674edf9c8a719701157bece
  id_csui.current.tags.json.xz: 25fe2a1c9b33ee95d9b5e995fd0733fde0e992f11e59a4fbc7cbfcabbaca9ad7
  id_csui.current.treebank.npz: 2cc1868d392a42b854129eb6e5a1c515ffdb894e68d2d3bf1606e29ed405add3
  id_gsd.current.classes.npz: f87cd835cc40e9e8028d3c756bbcfbd0d6ed0643687c727d9fefa707479742b2
  id_gsd.current.confidence.json: 9262309ade6387e920697d6c401b2d1fc625eac01581670ecf860a0ac28bb0d3
  id_gsd.current.labels.json.xz: 201d0c5c900540f7a84bdda8fd9403e2aab2be84d8ec9060ddb9731a5288a272
  id_gsd.current.tags.json.xz: 0ebf46b91d5e745fd1659d0a4fdd86a80f44839489ca19cdced731b88524b985
  id_gsd.current.treebank.npz: 549cd34863b21a0ea53b9be0d8bbc41329a5c2eaf65f6aed0175ba2f3aab657d
  is_gc.current.classes.npz: 8a221b9a299e615ec1e3c71b5dbfcf3bb015bfc93783c961a65952a4e6981d97
  is_gc.current.confidence.json: 1fe6e62d679b90bdc09477817750cada64f578c28a315d93827f58690d181684
  is_gc.current.labels.json.xz: 77e31928ca79581a0dd7fc8c73a5af65fbb02ce74d95e38aeebcdf45859ffd52
  is_gc.current.tags.json.xz: 7ea41f8565973ecc275177d9c86eee151249e0bafe340b421f4cdf01269c0282
  is_gc.current.treebank.npz: 9035954a30569388cc2655def29eccd2b9e410689d55cfad51cbec6d1df98636
  is_modern.current.classes.npz: 960b3223e6c9201b37690a2cc9ffd1e740e7683797c0620d5b400d05492821f0
  is_modern.current.confidence.json: 166d8d8cc125442a6df6b9c7ba8d67723394486ad5fd2bbc5bcf64f766634406
  is_modern.current.labels.json.xz: e96a4fe26a0e3f2aa5db78061827e3e1454ada337f3711571e92a46301a02cb7
  is_modern.current.tags.json.xz: 334e1e420c6d1ce504d30223a8f2fa03db283a058ce530dd484dd253ffa04ea7
  is_modern.current.treebank.npz: c8ba718bb57a3330e2e55d5cccf83499a131278e2477fc3a1cd3666fd8d27b37
  it_markit.current.classes.npz: 088e7113a9517333e5b64eca1c0b87a3146809343d857020154e169e73de7729
  it_markit.current.confidence.json: d2bc55ffa93578a222d1aafcc6fc4a4c7fdd67ccc34b48e415d93a305533cd85
  it_markit.current.labels.json.xz: 4e73475dd5eabdc3a7abe7bd027dc89f978b2e7a4a0e5145a67a04a1cba3e119
  it_markit.current.tags.json.xz: a66b1b0f8e435ec8e5647207b6b8a91ab7cbf4774e6fc8c39dc841ddfaf0ae08
  it_markit.current.treebank.npz: 1335c374b1b1840dd217eb80e3bc9b4e7a2a8dd64de922a9a31733cd687c1763
  it_old.current.classes.npz: 4cadbcdd5a41c0ca5593bdbd658625ad87e05582899c3752b2874c00a8c68e49
  it_old.current.confidence.json: a052a4fc1cedfcf2f8ffd8e5f5fd622bd6f88af63bab7ff8f89e51c09cb36957
  it_old.current.labels.json.xz: 6a3a0a9f2f5c52276986d955921f72d4bfd994c1772f60eb644f7f53f50e4d20
  it_old.current.tags.json.xz: d6b2abc8aafc9af3236b4539b235a2d8ae7ea3364618e6deede54b825d06102e
  it_old.current.treebank.npz: 66e08bcf1f44ebb5b50ba3ac0fe2d2923d2ab0d8254ba5c9b36fb47d9312ea86
  it_parlamint.current.classes.npz: d267d579eb06930d871bfa415b536a3b6628445080e9af7d4e0c67ecc4b27724
  it_parlamint.current.confidence.json: 8019c9bcc24967d2da8b1d3281ab610504e05e98c8febd80f7fb3da9738009cc
  it_parlamint.current.labels.json.xz: e4baec52fd112bfe7561a010971147934fe8c798a15a39ee7f9ee8276907dc9b
  it_parlamint.current.tags.json.xz: 2285ef52fde2a67c88a841d51ef9bd4694f61527851db2d84d4de629476918ac
  it_parlamint.current.treebank.npz: 2722c198a00813e6b91ceee9a6e232c0fa7255c96eec7ee5bc753ff61f9fc5c1
  it_twittiro.current.classes.npz: 9625da8646ba1e53549b29cd58b7914612207afbf258ccbd84b8b78c47b2f3b5
  it_twittiro.current.confidence.json: 44bd60f1ba6d599b560be37233baf03a6fcd80066bda138aedfb8daeb2c4e917
  it_twittiro.current.labels.json.xz: 38ce3643b0551f7ebdf019a3dcfcf435c1eb3e7c2d5bb5dcb1e80f96b282597e
  it_twittiro.current.tags.json.xz: b29d2f21ab04611ad731dedc32b0a7e4c39997fb46c3e754ca2cdd546f72de23
  it_twittiro.current.treebank.npz: 7966ebc11cbb54e07bb34735db0a0e5dfeabcf02eb39465d5ad738b137224f04
  ja_gsd.current.classes.npz: e5f2954fb21fcf4996a80a239019ea5b28c8a4985a11e77ff401ec8a0991e26f
  ja_gsd.current.confidence.json: ec9725e734b37aab46da88ba8f50106354cb1e6f8b45e53e94713b4e345be20a
  ja_gsd.current.labels.json.xz: 4a6f67ec12aa95c43512b43c6c06d0a6976971b8493709715028d84d5a8dc9b5
  ja_gsd.current.tags.json.xz: 1fbd9b581b9afa96c221aadc19687dcc5213261343fbfcf55f0f3cdb41139765
  ja_gsd.current.treebank.npz: cc72852b7b722b7728d9e8287242e30907d4bfcdb4b29a2a6c17bade57413c4f
  ja_gsdluw.current.classes.npz: 11313528211058cbd1115c59c53578d55ea9a881b209a2ba0694ecd77f60cb66
  ja_gsdluw.current.confidence.json: cac3d01f4fe3471572b4f78a00efd4e231a2df039f2f186849caca18eb100e3b
  ja_gsdluw.current.labels.json.xz: b4532b65f56992708af5dd2f92289e3088f3107eda61d762ecef14a7d1eaf5e5
  ja_gsdluw.current.tags.json.xz: 857de0c78013ad5c95b51be9871bce9dda6857b03bf010ba336d26dedf6dec94
  ja_gsdluw.current.treebank.npz: 848cc0a660bac2a5396c4ba2e2bc1ae785aab5feeeaa044f29646aa329f4eb12
  jv.labels.json.xz: 201d0c5c900540f7a84bdda8fd9403e2aab2be84d8ec9060ddb9731a5288a272
  jv.treebank.npz: 549cd34863b21a0ea53b9be0d8bbc41329a5c2eaf65f6aed0175ba2f3aab657d
  ka_glc.current.classes.npz: bdef15457113b9b0a02028a4ee6e6483e9bb3d245831c724027d9128eb99e061
  ka_glc.current.confidence.json: c4413453a18231b9c1f7fe393516744e61868946e22d80f1bc6ea9014e16ded5
  ka_glc.current.labels.json.xz: 5fe58591fec2de5a38df786212822cee290690f60e3fb979135b47d6554158ea
  ka_glc.current.tags.json.xz: 373d1d7806dba8a9ed65503008ef17ddd6d029e3580e1faf90a91ffbf909357c
  ka_glc.current.treebank.npz: 7e9bf30285637e46d8666582896f6d3db65aa1c5931e6e1548d0f4f3805cca75
  ka_gnc.current.classes.npz: 3a5bada90796ea2e890c3c288e432bf46cfdd199eee12ca2f57de3066536a6c5
  ka_gnc.current.confidence.json: 7ffc154d2776d289ad12b8bab2c773b04dcc738bde0c86660f6eb63c9fd2eafd
  ka_gnc.current.labels.json.xz: 071451df0aa67fb667c535a077616b900d485a118bfa37664e0f46b8eabc4952
  ka_gnc.current.tags.json.xz: 603b805fa9db63d860b42ebbb1d1eb49056c1f455bb3cefbd7747d2b820db4d2
  ka_gnc.current.treebank.npz: b0ce59551dea624bedd454bdd2012f36b92705b7935de24e8e33386ea7395d2e
  kk.classes.npz: 01955e1881002aef485184dc4fb5cc8b3b6582597aa41c13106b1ed824430718
  kk.tags.json.xz: abafa70c353fda5f95ba3fc6f852f683a6779e646c4a5c0d6c738987886081e4
  kk.treebank.npz: 5e52372fec5a2437e499f38f20e2598c3a2859843bf8926e2ff8cc503ca8d871
  kk_ktb.current.classes.npz: d94dbacf9f0fd02a0d0a82425d3815e42640f8ff568102e53b1697b3cd3c88c2
  kk_ktb.current.tags.json.xz: ee50fbc6c50335a8c0ac23d7e72ca764700e89e3fe290782b48cbfd7c8ddba28
  kk_ktb.current.treebank.npz: cba40735e0a68f83e95ccd537d11c6e43ce7feb60ccd215627d0c12ee82d7c3f
  kmr.classes.npz: 2e162577716971911afaeb52310fb32f1ddb7935043324f8f5d747b45536111b
  kmr.tags.json.xz: 17f40b4413fade15486820b132ac8b8099b3f39dc8ba002b5871ffe6625bf862
  kmr.treebank.npz: 37ded477999e42b22d7aec7f8614a4f34d9c40123828a4e14614aea3ef2c78ea
  kn.labels.json.xz: 43aed3a66fe5fc90e512422acca660e95766c9577eb7a2aceeae2e0fd35f8f7b
  kn.treebank.npz: 6832af90affd5cfae02d1f3c6ff3c79e6007061d5932fc7a3d7ebe686432835a
  ko_gsd.current.classes.npz: 48082152eddbb6418b16f44cfeb5240817fa6a15a400b4473bd953d55894a55f
  ko_gsd.current.confidence.json: f5bbdb76b0f8a6da4fb6df3095652fd5504f37bf7ed97ca1c1e8799b5fc68281
  ko_gsd.current.labels.json.xz: 4af5bdd1e0d7732ad6e05934371f5d695ef7eab5686615db7f944a2aaaa958ae
  ko_gsd.current.tags.json.xz: 6e0146b6f24926055c6760cc152e5f7c797e7e6ecb39a207a1e5f56ae759def6
  ko_gsd.current.treebank.npz: 761f922d540375ee97bbf83ccd074fd98e0278d75ded3576c8124cb2d82a48f8
  ko_kaist.current.classes.npz: 8a92d1547d8fe9900feae6fc3ea07725e16dd32e2020e88c00babe83049bd6c7
  ko_kaist.current.confidence.json: 9c9d4dde815460219009b0e2a2a0fef8e1247b2c7709cdf52dba2cdea8813984
  ko_kaist.current.labels.json.xz: 61fd275914e485eefd9486d57c3cac3c4b3d3c32e4eb4375f24a45a61a41a916
  ko_kaist.current.tags.json.xz: 75b42fae6d3e5574ac71a47671c70a9ac923cc75c8ae215767a0fb871394bf39
  ko_kaist.current.treebank.npz: 33efe09f8da688d22853934536ffb3a52a25dfd42c3ef49ba3b7d85be9d90c68
  ko_ksl.current.classes.npz: bd321f557db16d729a889aa2c2785caf83f083a11873055ab4888dda921fbff2
  ko_ksl.current.confidence.json: bd2bd1c401ab406aa32528145842d7dab6c89343d0c45166159f711b1cdf9025
  ko_ksl.current.labels.json.xz: e99c9794cf893dea653e7390f5fd70fc15aa68fb7ab7dd5a6418fa2e12c66385
  ko_ksl.current.tags.json.xz: fa6cfd4d623e7359b7512815e600aeb4cf466f1678eec613d54380689db118d6
  ko_ksl.current.treebank.npz: 7ac3a76798bbd02ff667561bcc0549c75fd253f3e8b5f68b1ab6404fe6176e09
  ky_ktmu.current.classes.npz: 96aa21c0df12a22b0b90ced075b16547a01862fb4a7cb074f26662450b69732c
  ky_ktmu.current.confidence.json: bcd970e8c6cd73de6dd3009495ac0f7bea8e415ef661e9c2c9bc24d4dabff671
  ky_ktmu.current.labels.json.xz: 94e18b311b583c300d9aebc6f3773dd48e34455b69f8e2d1ff000f2642db10f3
  ky_ktmu.current.tags.json.xz: c77760edf402c19a634b91254ec2506802a9d307ae7b23efef809b0a368c02a7
  ky_ktmu.current.treebank.npz: bce01ebdc9a4c5e156f3b387c2e07f6fa1e003907246077ff021b13cc0aa95fe
  la_circse.current.classes.npz: e01f4ef1eaabf11efe8c2054fc6cb670c69f0e72590e78a06c85f53b4c73b0e0
  la_circse.current.confidence.json: fb1f8bb63db88420a92b9c48be829e13d9e95f9762b36029bed641df21998a64
  la_circse.current.labels.json.xz: 7d897ae0b1cc2ba9762bbf83c79c094db8a2abd97bcc562c19def23495abec6f
  la_circse.current.tags.json.xz: d6ec3371c8f90f96d594149c562cef95f9302004c1a0297efe90369beddb12f7
  la_circse.current.treebank.npz: f4135f5803f2f44053e82846806d7aadde6671abd93b758cf33f039a3f2710e1
  la_llct.current.classes.npz: 15c5eec9b77d9dd00985e1f9034addfb3c98b801a53de7b7f457a799de11565e
  la_llct.current.confidence.json: e398ccbb77369021ea74f585a9437e795122f0467db6af67ad705cb6aa2b60da
  la_llct.current.labels.json.xz: ad0dadd2e2de600ea50d54fa77e9ad200a801eec2cd95224bd3f735a39bbf7b9
  la_llct.current.tags.json.xz: 9021491983638fd3afb33a4e453813c1cd39f9d0f46692eacc64d0f734ef08cd
  la_llct.current.treebank.npz: 15b7287ef4572d0c7f0796d13e459c4d02436bd7d4aea1cda10b2e84054ed966
  lexicon.json.xz: 1f6083bc34098bee15cb01a23f6df6c5163e28eac73430609b9c7bfcc6abb68a
  lt_alksnis.current.classes.npz: 9ede14b98202310611933a1ee8d58f4a7c0943b4142563f0076e1be0c8fa8c71
  lt_alksnis.current.confidence.json: e1286a97add1401aac0fda050e107c907592e27339f7011f699a0c480504804a
  lt_alksnis.current.labels.json.xz: a6660ef8d3bb9765b801c37cd7189a438461796081c0524618c580422ff2102e
  lt_alksnis.current.tags.json.xz: 08e6bf4222647e8c3cd930ab35adc94c7804347089cae6dbd52664fde3717a69
  lt_alksnis.current.treebank.npz: 93414bc6f29d42a414c949e717440bb8d49fde8aed7cb8cb6b2afe7b7f15f907
  lv_lvtb.current.classes.npz: e716f5ab22f43e1fa116ae1451edd428e4f73c41d26c025705762e8381cd05ff
  lv_lvtb.current.confidence.json: e300a17900744551995477fe9ac2b7778eacd6a6d9ec1959e1cd4a428e83e05d
  lv_lvtb.current.labels.json.xz: 64f49f5ad53928f423cce8ac498dcb4bc1891d6ed8a49b3fd9edc6c834430db9
  lv_lvtb.current.tags.json.xz: bb089b8c1efbe4a833ced6636dfd3e9be07049013e59d3d70d068f87b6a9853b
  lv_lvtb.current.treebank.npz: 222f05df3b307699610da88019d1934de59adb314956b879a0a1d40e4e2a0528
  lzh_kyoto.current.classes.npz: 5c47bee402e4fdebd05c7645e7bcd97053829229f1c3f1d76b7f512b4f5c1c16
  lzh_kyoto.current.confidence.json: b523ed04843d7f0ddeb9c1992a3985c98f806cf594257db9e1c1234cd79bece8
  lzh_kyoto.current.labels.json.xz: 315d329539a2b3d23a55a82d5d0a0d51af7b509600418a9c4ded0a25acb5a9cc
  lzh_kyoto.current.tags.json.xz: 64718559db7e4ea8906cf09a342a4fab31c88be62b372f4650e3923b43fcd39b
  lzh_kyoto.current.treebank.npz: 952a6c7dbd03b07059ddd0e66c542e7feadd3ff94867064d160a662b68919122
  mg.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  mix.npz: 125437801de48e22764324e7b26b25c553a93f060b9fa2cc1ee7aefed1900def
  mk.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  ml.labels.json.xz: 43aed3a66fe5fc90e512422acca660e95766c9577eb7a2aceeae2e0fd35f8f7b
  ml.treebank.npz: 6832af90affd5cfae02d1f3c6ff3c79e6007061d5932fc7a3d7ebe686432835a
  mn.labels.json.xz: 43aed3a66fe5fc90e512422acca660e95766c9577eb7a2aceeae2e0fd35f8f7b
  mn.treebank.npz: 6832af90affd5cfae02d1f3c6ff3c79e6007061d5932fc7a3d7ebe686432835a
  mr_ufal.current.classes.npz: 7533bc2e19738fd8291362628b565ce41f339bd80e00083acb8a3b7fff69d723
  mr_ufal.current.confidence.json: 57f9051f2a84bc7978021a9b5cb988760d0d2f2292752cc1d4f64c2533e862b6
  mr_ufal.current.tags.json.xz: c4bff5c04371ecbfef9b4c7d5512ce4f786be2cdc5f7d00c869a7e53729c0ea1
  mr_ufal.current.treebank.npz: 9f513ddbf7d5a4d084b941257c7a70a9eb35778aa13e7a71cab3113b2a5220ec
  ms.labels.json.xz: 201d0c5c900540f7a84bdda8fd9403e2aab2be84d8ec9060ddb9731a5288a272
  ms.treebank.npz: 549cd34863b21a0ea53b9be0d8bbc41329a5c2eaf65f6aed0175ba2f3aab657d
  nds_lsdc.current.classes.npz: 3cfddd3d9f5b9272dcddebd6e4e589c256a4188dc64f66258591fd940701f936
  nds_lsdc.current.confidence.json: 9dcc9e9415a8a5cd7a9c4827a7da00ae3fdd75f7fcd5823b1d9f89d77baca845
  nds_lsdc.current.labels.json.xz: 12c5f5c238eeeed87498e115d2f7e1f1560605a525bef7adb18c273f14ffff6a
  nds_lsdc.current.tags.json.xz: b6b2ac366f180a11b2ee2aeac35cc29ad8ff860a053f1777dc31ed12b471fa6e
  nds_lsdc.current.treebank.npz: 4edcfd00d3121e8ce4f654ea54b403875416276b489b202e8fb00e767315eeb3
  ne.labels.json.xz: 7d308194e855a6209bef00f35fe6e2f39e145a2a21cb2e44f9ce2670d7e7f2ab
  ne.treebank.npz: 2aa63414db2a822cb1eb89292671a3767dffc9ebcf4a794ca065671b1e5cfb76
  nl.classes.npz: 858397b57eee0d027dc6cfc285657c1917da7762793525e3f841a80c538846ee
  nl.confidence.json: 0847df48338bbce7f483c1519fb78f0ec4c050133c4ee373467a3e99ca8373a4
  nl.labels.json.xz: df9a696fee68a8afe2938ae5b112147ac24fcd8387a1852c698d9b8f8c6bd03c
  nl.tags.json.xz: cc2d0b022e5fcf1fb29377a0249560a64d0aaec640c672c955147bc8fa0b7de0
  nl.treebank.npz: 365965d6efc18c21a146113fee1574e7c4297cd95e4b3b74fbe9d0b44237bdb2
  nl_alpino.current.classes.npz: c1d216324b29b7a4375265502bf7da70002c485056d125b77715b8899a13922e
  nl_alpino.current.confidence.json: 34286be8a688e0cd71ef1c09726cb14d4304c3bc25a5f103bb308e5feb83011d
  nl_alpino.current.labels.json.xz: 554991ed27014aa2124838d74bcb966d6ca81ece563b73013c2ae5ed5bf98d8c
  nl_alpino.current.tags.json.xz: 45c893f07fc3114a3c7c09df91335a6498e7a6db7df81aa6de28a55edd3be027
  nl_alpino.current.treebank.npz: 013eaf1121d207d06ac63fca4681566ec3140f51f699789b3205a88672bf69f7
  no_bokmaal.current.classes.npz: a52390204d37e44e1e8803a15e3fa61f8ca108f07d6e023512b29223d60fbbaf
  no_bokmaal.current.confidence.json: 71bd00279cb8a9681d8f4b9eb493a858327c547e43d5693b9d61a51d48ab2878
  no_bokmaal.current.labels.json.xz: 2687b79e858c34d7599971fb45d0cee0c3264aa997839dad5c425509f2beb65b
  no_bokmaal.current.tags.json.xz: 0b5bcd091f722f9dd1c7a82f8bd42ec10e0dedbf207773920148349722b2efd2
  no_bokmaal.current.treebank.npz: 50ccdda1a2943ad03c2a6f1903eef437d4b5e4845b9de37bd66ec93e6e98f325
  no_nynorsk.current.classes.npz: 2c4f5cb17cb1863307b6d4aef3309cd6dbd1a8abc521f6c510de0b2065626b81
  no_nynorsk.current.confidence.json: 6b0c72085eb33eb850e3415c3690890ca81e64f6c2668de1c2f178c240dd98e8
  no_nynorsk.current.labels.json.xz: 7429e3e0892828a921dcd164416a5670dc9b6b11eec9d39a453038874570f433
  no_nynorsk.current.tags.json.xz: ffe29a3d50633d6c30da5d4798e74be50c5cb192e5542c4655fed5b3e1255be9
  no_nynorsk.current.treebank.npz: 2056afbe3b21b9a0254820627144463b7408ac5d114102112b926c0be22b566c
  om.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  or.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  orv_rnc.current.classes.npz: 62c51d06f92d832e1af441ced35df8bc44bf744ce0504701664bc825c6b07f5f
  orv_rnc.current.confidence.json: f7de2537d8cc9393010cbbb51df568996ad95afeb0d81173601c843fad41aa5e
  orv_rnc.current.labels.json.xz: df19c3b4386b20ad81df993869076eceead4ce3c7744dd2f6e75eded111d9cec
  orv_rnc.current.tags.json.xz: 306be31cafb0b7323276156f688f4d0ac9d404f9f24219f9b6b9d5b1b6433788
  orv_rnc.current.treebank.npz: 0f0e0eaf5fa7c3094e660ccb3b5dc93622d8581ab7ff9a9244152517f2ef60ad
  pa.labels.json.xz: 7d308194e855a6209bef00f35fe6e2f39e145a2a21cb2e44f9ce2670d7e7f2ab
  pa.treebank.npz: 2aa63414db2a822cb1eb89292671a3767dffc9ebcf4a794ca065671b1e5cfb76
  perceptrons.npz: 11cb7abe9a8459db40f6ace7f26421add0b7c6d4ad19d42a56f9f732922cffe4
  pl.labels.json.xz: eccb8abb63c1fa488d4d5df9b83d1229d116c4a77611a13ce40cbbbe9cc6f3fc
  pl.treebank.npz: ffd0b432e266fe263f4bd22593919887be36a28117c5880e4455e0aa40225a6c
  pl_mpdt.current.classes.npz: ce7c70aea70bd4fa0a57fc1f761be11ced2ae90384a24a90785dffad3836c5dc
  pl_mpdt.current.confidence.json: 1d66c89bfd2b1ae527a90f58749c1c90531bba00c9e55f16985e6ed6611f27db
  pl_mpdt.current.labels.json.xz: ecdcc43083aa6d085fe7e4c8152a3c78607f03d40164df5035e59ff98e3d9646
  pl_mpdt.current.tags.json.xz: 35f5c5bb188684c22ccc7156003af20df82225b427c58ea6968b916bba6151db
  pl_mpdt.current.treebank.npz: b917af09f94e8270ff1effe0462f6dea359a29736098f368957b465c76224b99
  pro_corag.current.classes.npz: d7adada5884fc8dbd265aa22e3f7b7f5b9605b24e2cfc5547a1bd21b38ca7911
  pro_corag.current.confidence.json: 4eede08072046f5d83a146ce34e836c832d4d9180fa213d4868eabaa71296f3b
  pro_corag.current.labels.json.xz: 1ee0028211fdd9c7e80e475cbd4528172b8e5e99e90c7ccc8a8ecadd537224ee
  pro_corag.current.tags.json.xz: 913884e8b3eb73e548fc05bf14763e306195c0000f3f219e1ee0e1f5d74fd3be
  pro_corag.current.treebank.npz: 34f7ba5c62b40b84e3ea9606868f200f2c9f372996b87c1baae34d443dacf033
  ps.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  pt.classes.npz: 72b4e4444dce149bef75085f5fa3cc26872f76a28ec1f7fb7960b8601489ef27
  pt.confidence.json: 64219c677d4b9b23c38b89d5b3823396860000a513d936e290b46d6bc22e809b
  pt.labels.json.xz: f543cff05e1ca96ad980dda6e545b1ab6d174b0b441d65dcb151465bca52dcb4
  pt.tags.json.xz: 6074affc7334f2b0535a842383b93e99950a0ca001eef9c930fe808d694bc25e
  pt.treebank.npz: 177a0bb865507aa04ec1fc9721863a30db9a8dd55fc6a60093a90dc8c46599d3
  pt_bosque.current.classes.npz: cfb972bfeb9b51b10764f18287d09967e088bc2fb0cd7067a442bd8136475a3a
  pt_bosque.current.confidence.json: 6b29f67d1bf34897a37b04f012ed4c27719b9b1fa1dc61d95468bfb15c71e05c
  pt_bosque.current.labels.json.xz: b99ed36dd4bd5ff254de3015724a4532f85dd2306079ac24b64c50e9508bc5c4
  pt_bosque.current.tags.json.xz: 146b3dd916009744bcb3779162b5e27c02ac2b3b33e18ae81dd44b1f039ea7f7
  pt_bosque.current.treebank.npz: 753c931b0db2d5e16351c796962c983a8fb5880e86c0dda1ff10608ce18a8acb
  pt_gsd.current.classes.npz: d9cab041b93348f4a46cb20d0ca20e141d16caa3a404ef704dd29cf27ccec4ca
  pt_gsd.current.confidence.json: 6996ffdeb3917bf63b590b8be31fd3ac5f3a16637cf29d5b94701cdcd58c0e50
  pt_gsd.current.labels.json.xz: c25ef24780f2e34e3673e0575dd2f9870b5480319c23a5fd2aebdecdf35bab40
  pt_gsd.current.tags.json.xz: 3c837942bb2972e3b7d8a4d912970d036dd8db18a9d4b185e3cb9bfc0d02c408
  pt_gsd.current.treebank.npz: 34ef82e499dc4170cfaa7a004443801b4c3c4b111b317fb2d9b77448527115f5
  pt_petrogold.current.classes.npz: 9cf28e613feb6af2f36dee0de5cfd6f06f53e45846cb030ddf0bb3df53e1f312
  pt_petrogold.current.confidence.json: f5faa04f1a777b955f14125cd9a98ad370b8ca1e4d99d44398456e483c80a7e0
  pt_petrogold.current.labels.json.xz: 40fe4620cd65247418286ecbe4b48233c13b58399938e763c2e65dd0a79cc13a
  pt_petrogold.current.tags.json.xz: 3faa1a2f38eeb273931778dc2936972051c2cd55c0785781aaad61078f3522f9
  pt_petrogold.current.treebank.npz: 0ff01994cf3a7152508de7135ba0c59864021303463d91d88a605768df84efa9
  pt_porttinari.current.classes.npz: b1e84dd0e99cde113487e9712fe3a1c97aea5363090884dc85430f88d0a6581d
  pt_porttinari.current.confidence.json: 47b290a59f22b7b8f0cab0f386b790eadb26fc487e8bf994238e21466799e31a
  pt_porttinari.current.labels.json.xz: a3cccd8931706d5aa7044736543235ac25d21f6008dcb375714bed4dc6d6c513
  pt_porttinari.current.tags.json.xz: 6cbeaa87c4291b78dd05d4a39d99ee4d37e86d217c219fdc530cbb3b4314ec16
  pt_porttinari.current.treebank.npz: 5c73b345e71715bc67451abdd377f50c841c70fbd5f449c304603e0004a04df2
  ro.classes.npz: cdeec9ac3a2796e7b7ffcb6009a974752e88df23dff26bda63be3aa35b77776c
  ro.confidence.json: 8a4c8689bddec7ad74c3edae37a7280af9a888aec025a2f533bbeef9ae285f5d
  ro.labels.json.xz: 13933baa0c0c6a3cd1bba6df43ef0bc68090be3a30939dd61874f2ea4ad3e31c
  ro.tags.json.xz: a8c995b8d5b677b603146d35aa59b2caf6b5b512646dd7f98fd0802654069373
  ro.treebank.npz: 5c391c3f7aece43a2cd55dc30fbc1d58fcd2501aef5b9ac3bb5f549a324904a3
  ro_nonstandard.current.classes.npz: ff94593cb0322ea2995786d0ceb21b1cd8dafa284e6f39e9cb4ce0197af9488f
  ro_nonstandard.current.confidence.json: 698fa71bcbd0e074ea69f41bd82a3a246f5a69c7b8167d60352708e5e35d00ab
  ro_nonstandard.current.labels.json.xz: 06a1fcdb807a2dcad14b6db5028637c9848299116257bc62b6717f9533471e26
  ro_nonstandard.current.tags.json.xz: 16afc1de5257fb60c2e11487a2628cd13207b82dbf41c7202a3c022cbdccaf4c
  ro_nonstandard.current.treebank.npz: 5384449bce3652629e45014c7f9ec77c1b94257c7905be470c8e86ab641ac54d
  ro_rrt.current.classes.npz: d0d32c1fa4e8a9aa77e992ee9c0e8bf02fbb5bd8d8554515d6189cf0f9f319d6
  ro_rrt.current.confidence.json: d072eaa929239bdce2c78e84948a5ddd94a8a0adfd0d6036e2149efbb8b600d8
  ro_rrt.current.labels.json.xz: 34e3c4d742363aee3419761e7e222a5c98331dbedea9abde6a965a841be90418
  ro_rrt.current.tags.json.xz: e138f940c59311e9825712a18e7c4021015f28834885ad5ece781f52156444ab
  ro_rrt.current.treebank.npz: d0be910bbf5c448a9bfcc6d44f701803d3436fe65e23edcae92c4d26b9c6365a
  ro_simonero.current.classes.npz: c98211defa395a096863200bbeb21d9272552ca9d9ae609971d07b49908a3c94
  ro_simonero.current.confidence.json: 5de33df7952907eeb195ae5d594851dc05b0621c56f38bf0a62ee8181692df64
  ro_simonero.current.labels.json.xz: 58e570b0b386485f03c746ec3b8ec8311d178ffc824153e5b7aa291b0f5c3e24
  ro_simonero.current.tags.json.xz: 9812538f38eca5a579af282d8576e4173c6a9ca02f94d69d0bded60cc8eb81e7
  ro_simonero.current.treebank.npz: df17a485f3c6bca905fe45e48c9045207b50f18852ec5a8b1a64ae429cb93bb6
  ru_gsd.current.classes.npz: c173a38e95e87adc36bc09c227acec33ddddfdc48ca89ea5f729c6cbf941f80a
  ru_gsd.current.confidence.json: 3289748679fe432223433f19ea88ad62f1031b65bb7fd47815b7332a4881adda
  ru_gsd.current.labels.json.xz: ce64473331bf39df5c3af36d26ec0cb18f4162557811c35c2af87898cc34a6e9
  ru_gsd.current.tags.json.xz: 0d8516388942a449c3e34e669cea827f151a71db32f5a97234ec782e6c0cfbd2
  ru_gsd.current.treebank.npz: 62baf581f2c43e26eb2c169d87b66baca02f0b16bd32d9e50537c64dcc533700
  ru_poetry.current.classes.npz: b39fecbd6ebb5694023a78137a645c0c964750b3fd206f6143ea5522ce5f33de
  ru_poetry.current.confidence.json: bc31c227dcd088065445439d2827739f47c2f2dcec16b3922b7a06bf55481120
  ru_poetry.current.labels.json.xz: 63619dd63fe86f4f2ea197bec5322b2e2ea7c4ee17e70e89551713486f436c99
  ru_poetry.current.tags.json.xz: 1feb7c9904f10ce6802e4b55c41961d6b87b83ac5a84884404ff77fa82ee5679
  ru_poetry.current.treebank.npz: 0748aa5466f32840b730e64723be81adc525fe50f9c65a5d89235c3612e727ed
  ru_taiga.current.classes.npz: 95d0b7a1862f571dd52e874fbd7f081a0b3e1e12c08ecadc711a8394a0f6746f
  ru_taiga.current.confidence.json: 3ecef13cfac9f8ed3883e47f5bf0cd2add703dfe2068c188a502d2117ba2ab09
  ru_taiga.current.labels.json.xz: cb731a6988bb4fde2e9fb34547b265a96cf2b7d5c074d07c4085d3fadf9469e0
  ru_taiga.current.tags.json.xz: f96825c097baea3dbefc0d96f910ddb0520d03e456ae8b54a4e07b084c031835
  ru_taiga.current.treebank.npz: eabd220e415962ba2d2985e2ab1295883fa3f3dc74246b76b0675859084988da
  sa_vedic.current.classes.npz: cbb2dc4a100061fa4464034854fc3f17fe15abb5a5fbf832f8797235a3848b87
  sa_vedic.current.confidence.json: 7bdbd30a2d53f0785f1acd11451189aae1a3e24d16681b0a29acc28f595b9104
  sa_vedic.current.labels.json.xz: 0a559c538603b01e212a8ea4fc0053ee3da0ec7263c960d41850eec84b29e084
  sa_vedic.current.tags.json.xz: 417ca4034f49076a27b56e936b366034bfe9fc8234b6e607fd63beafb3841f65
  sa_vedic.current.treebank.npz: c7527a54e33e988c3d0be6eec8a59458903c436b79332538be5765c2875dfdd1
  sd_isra.current.classes.npz: 2565fd685e1017c7b8ce6a1bde027dd43339c9e86996a241df7357c8b58eda8d
  sd_isra.current.confidence.json: 5170dc0d484093f57c2f505202311fb53c52a3dfa5ac7eac9fb3cf44c5bb0d8d
  sd_isra.current.labels.json.xz: 7d308194e855a6209bef00f35fe6e2f39e145a2a21cb2e44f9ce2670d7e7f2ab
  sd_isra.current.tags.json.xz: 30a8747ee5c09f6351d663315d3ee9a1206329df77a554ab044f95ee9e24c18d
  sd_isra.current.treebank.npz: 2aa63414db2a822cb1eb89292671a3767dffc9ebcf4a794ca065671b1e5cfb76
  seen.bin: b72816ddac916cdeb3c9f6453ca5321de3a914cad1d9b38659a56814351db24b
  si.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  sk.classes.npz: c33640e76ea90f6bd26a2b2a9f38e374dff3da5c34da5bdbd6bdc0ca1e6a770f
  sk.confidence.json: 8b995e802b558e611481b5aa34271db5d9e8e206f4b575c96f57cc89e5d80ad3
  sk.tags.json.xz: c1dea30a4e2cb5609e45cba7b458ac5e3dde08c1726c67b517fbd50635a77fb6
  sk.treebank.npz: ede5d9eace89e481f47dbc495139855a7a9a633ae2542b3483331e7949d8433a
  sk_snk.current.classes.npz: 31bb1f060c80933538d9717e32fc2b0556a2885da8a5c78785915a9d3f48f3bd
  sk_snk.current.confidence.json: de48690eeb7dac3d2e7dcfa02202da635ffcb673ff414e895eff617628f17551
  sk_snk.current.labels.json.xz: 104b13bd5876895e1acc88fd28269d2a7c7156670a702b4381114655573d3291
  sk_snk.current.tags.json.xz: 8e8b00a320dda2a6ed5d997c5bc4678161c6422c38d5fef7202831ed5e7c7ed9
  sk_snk.current.treebank.npz: ac67bf6e2aeceb5d8d1326646a2a2f29f5f2a4a5ee7f1a6d5240dfc000490529
  sl_ssj.current.classes.npz: 8b319b4a16702647d22fe9fe2781253288dede29cb249dffbb23dbeb95220562
  sl_ssj.current.confidence.json: 132d37567a067f7da2cd2c4e90198c556a678701affbffdeef24cb2eb916b173
  sl_ssj.current.labels.json.xz: a735f7bfe9e2c7628c97f1e7cd2f38f389a61fcb0366c1da7e25ac7dc69e323a
  sl_ssj.current.tags.json.xz: d22e024e83d232511e7ab87d8431bd44a38c7220d530104af2d1d6446b392ada
  sl_ssj.current.treebank.npz: a33b5f4e8d01f3f14dd0b43427775feaf23ab2e45ac09cac07de6169c573a1f8
  sl_sst.current.classes.npz: 2d5588321e71f2a303856fd3f59e1290aa9b27d58556f12a491a1fc9859488a2
  sl_sst.current.confidence.json: ddc938fb724e0ab66df2279c24382b99e546b228aaad11a6ef35e17da287097a
  sl_sst.current.labels.json.xz: 899cad417a329c913847bd34ebc9d0f9a81c2c82d6f226de18e81767dee67bf3
  sl_sst.current.tags.json.xz: 6f6c90d180c030632e9371c77b9b0ec8a7d97d82f173d5c10c7e6936c7b72242
  sl_sst.current.treebank.npz: 1c65f32011bdf3181dbb818724df07e0acf17829cb3d803110aa0d8c00788ca8
  so.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  sq_staf.current.classes.npz: 9d60eb8e8a30834192a0e271e9e0469d2f16049e47feae3ac0ce30ee43d00712
  sq_staf.current.confidence.json: d5e3c966e93770cdb4daaf6f0be443c85811c062f86bc6f2ff0a37befb36f6d2
  sq_staf.current.tags.json.xz: cadf325afa0f4f06cfc7c4de261fb57e95beb0f118280902fbebdb74df3aed6f
  sq_staf.current.treebank.npz: 12d3dc72b1b56473931ac4a117cc1afc608530b9b231a4118198b1b7573334f0
  sr_set.current.classes.npz: c67ed8d7af5a8fde8900bfab2b4d76194e779bea6d8a419a3d1d3c8d4ea441de
  sr_set.current.confidence.json: 7318ac5732544bdb593267a1d806a4d0abe95b5282be1dcf30bcebd8dbfd52f5
  sr_set.current.labels.json.xz: 6a38728299b55b0c9cb4b14b980dc62a801613c440b799b8d4508c24a01d87c6
  sr_set.current.tags.json.xz: 5a29ab0fa339913fbe065c41d3066065b8bd4f02f7f070acce10fa874f5ee24b
  sr_set.current.treebank.npz: 87e1c9ac537146e8e7b70e6581e7633d43cd4be99153b8f7f9a92ac0eea30fd4
  su.labels.json.xz: 201d0c5c900540f7a84bdda8fd9403e2aab2be84d8ec9060ddb9731a5288a272
  su.treebank.npz: 549cd34863b21a0ea53b9be0d8bbc41329a5c2eaf65f6aed0175ba2f3aab657d
  sv.classes.npz: ea4d605dc307ec6512a968f4db0f5c419183e14593aec158c4e0ac219c6416c9
  sv.confidence.json: 666a74cba56c4ebe25ec821190b44c9a9708bf4ae331375e57e14941dbc9bb54
  sv.labels.json.xz: 5795b39b3d2a573c171d77d056af7e4bff5a8045f854afdbe0903453a03f9dfa
  sv.tags.json.xz: 235ffc60c213cb9f536a13f47dfe486ae315f86724bed7846f67e90c9a7d342d
  sv.treebank.npz: 03ebb8c7fc27532f597b4480b570c3f930c0865ead1c3065ccd9617816039932
  sv_talbanken.current.classes.npz: 7894ddfd8d8551d2defdc2e20d97c86cf3df069c1c985ad18e09d12b2b162aef
  sv_talbanken.current.confidence.json: bc47e0caaf6a5309e645a75fbc0e5c81efdc0a0f60e9bcf21743ce0dc043599b
  sv_talbanken.current.labels.json.xz: ddb57a19469cb3c6056a3e450d661b77ed6b82bf180fc3c41d13c2440594f057
  sv_talbanken.current.tags.json.xz: 8fad0990ef44b05f50b6fc9ebe1bd35ab43b6fd77c8c53692de8af3bd046055a
  sv_talbanken.current.treebank.npz: 97723f6897f248ca05901ecf7bf52af41f2d30d59a9b25f9a3d9a7d4452ac38b
  sw.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  ta.labels.json.xz: 43aed3a66fe5fc90e512422acca660e95766c9577eb7a2aceeae2e0fd35f8f7b
  ta.treebank.npz: 6832af90affd5cfae02d1f3c6ff3c79e6007061d5932fc7a3d7ebe686432835a
  tagger.npz: 2e07fa77945c0b970b619187ed1b1407717dc79ee65ef65f10938dd700dabb32
  te_mtg.current.classes.npz: 14aef0e8db69f4f230b596fa7ceac311be8946f2dc8933628a9e25ebedf65bf7
  te_mtg.current.confidence.json: 2d1b3b76e4282aa5bf5edaa520cbbca9889fb57805372c2709e841a6a4275d53
  te_mtg.current.labels.json.xz: 8899712e06c68ce18b34dc714d4efb23dcaa046c5370bd4f129f86028d99cd6a
  te_mtg.current.tags.json.xz: f7eac278f6c67cb7f510578c62f176def8771694b92f6b4663bd203de5d3779c
  te_mtg.current.treebank.npz: 6502575da5d111f99bdb1ad39c8e16f3de70a62a9ff51b8d22fbb01f9bfd5a16
  th_tud.current.classes.npz: c46207bbf9abcadf2d35757872ee512c9a1691c9d0e4b19b5e12c3fe808230b4
  th_tud.current.confidence.json: dff696ac4a2cf6834f6ce5ff88eda6c1bf7a7930f5f2adb687cdc375df3a2892
  th_tud.current.labels.json.xz: 83f2823a23cc4a60d53e573558b222ff22bd61fe378056cdd9ac101404846675
  th_tud.current.tags.json.xz: 8aa2aa8fc439728e54f95cc4bf0320c5403dada6dc44bc4b9d54d78387eaaea6
  th_tud.current.treebank.npz: 2b7f6d252bac3630228e37b156588c92fd05aff830cb835c3af96f3ccfd82c2b
  tl.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  tr_atis.current.classes.npz: 38222518e1321c778430c0afac18627edce7a7d95a8b25e0789d54ccba47b78b
  tr_atis.current.confidence.json: a506324a14fe4f79706929799aeeb5ae060233279652a286c683d6adab50d85f
  tr_atis.current.labels.json.xz: 4e767f69733103a358fe0bc334c8e8731d6c3758106f6efffd424d0c9dcbb367
  tr_atis.current.tags.json.xz: b50a65846a3fb9e806db01253932956aa524fcc829fc6c52e4c05d78e56222f4
  tr_atis.current.treebank.npz: 984375da54ebbba41c0d25a6463d3067d225176e932e0479f39c32e9f72b964c
  tr_boun.current.classes.npz: 1200e99977255546a44d2c57d55f6e94af2f587d7687df026a933c4e832da759
  tr_boun.current.confidence.json: 0eb10831564821e1386ae02b6b0f0cdc1f3482657fa739ff6f96e6522f86bbe8
  tr_boun.current.labels.json.xz: 43aed3a66fe5fc90e512422acca660e95766c9577eb7a2aceeae2e0fd35f8f7b
  tr_boun.current.tags.json.xz: afba45043f905c186e922c7bf37045a6ddb0969a3f19696905f789c7584737c3
  tr_boun.current.treebank.npz: 6832af90affd5cfae02d1f3c6ff3c79e6007061d5932fc7a3d7ebe686432835a
  tr_framenet.current.classes.npz: 794bc9a4ac014007aa5968d7d8a9f062d45dfa20bf8ac180471770436bb24353
  tr_framenet.current.confidence.json: 205203d2d4e3b079fb6ffd6ab96a24a0ebc52ec4a430660a62ef31219786152d
  tr_framenet.current.labels.json.xz: b732d4638a1ce6b28d896c648bb88eea395b20ab14cfe4d29b14fc1ca0d6f2fd
  tr_framenet.current.tags.json.xz: 99ae94d3d1e3908b5c635eda334f228a6957e41b7f494d92b0815bf8ce703f3a
  tr_framenet.current.treebank.npz: c6c457780167a91b78a52884a3c73cc8226283478d65c94a4e1cfe0489ce495b
  tr_kenet.current.classes.npz: 4d622fcaf7f7f4b3c1ddf6e900c12e769763794f678186a3b1e8d33697de1304
  tr_kenet.current.confidence.json: fad473e9b10f937211fc850dd82a7c4a9021c5246c432ede585cbeea71617f74
  tr_kenet.current.labels.json.xz: d2cd621e4889817f07bb296e8f2be744f119812da14708bddc7592035b9f58ae
  tr_kenet.current.tags.json.xz: 2f3f2c6857fd3d0be7ae162f8861773a6cc56ac2c5d557f754ab10169c338201
  tr_kenet.current.treebank.npz: 874610cb9002322332015a86dffa6c553fb699ac09904b083700c055322cf074
  tr_penn.current.classes.npz: 2eabd057cf3d2f9bc0a4da00f44d5b5f3f143cc0ff7b13b32d17ebc6a125d833
  tr_penn.current.confidence.json: f467021d8f43b4b4c8d8fcfe4378f81b2674c43352d3f78e4ccce70e81118b6e
  tr_penn.current.labels.json.xz: eff170831f469eb6cb796303a7238d57ad3655b436b1db987d26620154c026a4
  tr_penn.current.tags.json.xz: bb792ce4767d39710e626d1ef6ec81608c228c01f96292d209a5264cf5ab54ab
  tr_penn.current.treebank.npz: 32f8574d74d53fa993903307c147aaadf18f95ec61a8ee509ee06cf8020526a7
  ug.classes.npz: 7062f3188e17efa6fb4b832c6ada06b4df1f3c80002ef0f5f998fc9b9017825f
  ug.confidence.json: 0a15f514cb18dff1957d254d01a0f91870097f3ddc36aeb38f8979a56fb282c4
  ug.labels.json.xz: 2228b981496adfd3e88a3ff4415aae670d9cc6d5f7ba17938acbf077ca7857f5
  ug.tags.json.xz: 5e46851001f0213d2660a2e947fa0d45750b64aae89d628a519835b13738892c
  ug.treebank.npz: 52e18d7be20f9612a58fcf9880da4d3dd368e226d73eae73eb4214f116fa1a5b
  ug_udt.current.classes.npz: 9d7292414e4b2ccc6299ef8426a7582be3c55e6a60100cae211ee337be3739d2
  ug_udt.current.confidence.json: 7a42a5283bd4f14639c0dd468b7b74dafaf8f46bd2a7e69029755f8f105d03a0
  ug_udt.current.labels.json.xz: 3bb3df92e02d767a801377325b59378edfdcadc49924fa3eee730c661b2e4b5d
  ug_udt.current.tags.json.xz: 5e6edd92f13ee04f557b52bc674b647081dc59a648819142e52b2d5c5d8b8b3c
  ug_udt.current.treebank.npz: 9e14abafcc3bc21216453c2df701d7e1982b183eb439652ae310ef691e025c7c
  uk_parlamint.current.classes.npz: ccdc84b3f24e80410c833cb7ba7c5c896ada08191f4aab79138da9165ddb36aa
  uk_parlamint.current.confidence.json: 3899159bb4bc8da58b92e29b2d9d0625311ae864127d2abe2d0c3e602a8c2e10
  uk_parlamint.current.labels.json.xz: 588a79a3a21a11b92fde57213f7900252f6a6f0a74bedddd89329c96b495112d
  uk_parlamint.current.tags.json.xz: 8bd481ac327e1e1565c32aa4b43619ef58b12ef67bdb390d7c6480f87506d4e8
  uk_parlamint.current.treebank.npz: faadbc2c8ecb777b0bdf3527f4d86b43db95e9243198ffe054bc88a385b21dca
  ur.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  uz_uzudt.current.classes.npz: c404c0062f49bbc157fb773265ba4532cce3730e9360787786e4affbd7adcab6
  uz_uzudt.current.confidence.json: 1c8fe47b4a2792c9b27f72ac2ecd5f8f6897a12d8ae51ca86fdc494c6282a74c
  uz_uzudt.current.tags.json.xz: 1933c8edc070a6f325daf96e0281bccc276d4f6ea53e719834d5be0d608ca19a
  uz_uzudt.current.treebank.npz: 503d298ef933c1872928fb4cb9597aeaa44e2f0dcfbc2a2bda78997ac0db5111
  vi.classes.npz: d573735445b236735ea55bb89156795d9450a89a4d452a2b5728b258e3e9dc00
  vi.confidence.json: c7b1d56fcf08d5057b9fbd1338a1a636756ee9592ac976ad65d059ae4ed2bd6f
  vi.labels.json.xz: a9594b99a4de5cc1eb36e839dcbb3d63a027108a0ea55b7ad78a00008bfcc889
  vi.tags.json.xz: e3b3c7d17195a1584581029a85871ea73907e740a87ba7c9e6a5df846fa40efa
  vi.treebank.npz: 193749a4251c03aad61e523fe15fbdb92bde98720ba504909ef50025745d7086
  vi_vtb.current.classes.npz: 8a6374e2b7b0148d4de16dba45ab013a151bc6a7f663a59cc1ed07a52634c33c
  vi_vtb.current.confidence.json: 9179eaaf7660cde3d2d5127d52ebb48027861394f096706d48325c687aadf66d
  vi_vtb.current.labels.json.xz: 12ce25eb6486ed1041ca5908b9851b34f9693428b97ca927b194a0d0d9f696f4
  vi_vtb.current.tags.json.xz: dd3941b6cd006eff60b7d8ba67be1cdf36b2cbf0f17aec1bb0b537e9b99d6247
  vi_vtb.current.treebank.npz: 3725f6b74e8933b486042aff3de3386ad551956fcc0b29535ed2463cf9556658
  xh.treebank.npz: 4ed1ef80f442e9fc55f90175b97a4910133df70f6c2732107402f5a305842b14
  yi_yitb.current.classes.npz: 03bf44fb78bba3db96e500a520dd05637a1ff8f327b8e7c86ec724fcde48f2d5
  yi_yitb.current.confidence.json: 2441a9a2cf089042db4da3a0bf0c4668b0e268559ce5f91f1087b0ce9b9b70fc
  yi_yitb.current.labels.json.xz: 8d4616537bf6424050471bdecbc12b1fd8c235ddfb949877fbaa4e8e1fc85db5
  yi_yitb.current.tags.json.xz: c062e3b1bb39333c997ffb97a965d838548661f86ba1cbfe28790978fbb13532
  yi_yitb.current.treebank.npz: 8850f93861c8019a178cc0772e94f150358839e9c64f3cab78012efca4d2638a
  zh_gsd.current.classes.npz: 28c3e2b058a4fd73040e492862d4d2775517e89c8c363a9f34cc4346b2c849e8
  zh_gsd.current.confidence.json: f286b249e1ff3340c56063e9224ebde554bd9c0106e40e88056798f3e93fa371
  zh_gsd.current.labels.json.xz: 55f8c6e76e4812e3937f2a53c76b0070e8768a29214731fd0fecf314fb6e85a6
  zh_gsd.current.tags.json.xz: 970001f632089ec62f87e8f59563f04b036efdcd42e9b6a7aca033011c39c98f
  zh_gsd.current.treebank.npz: 744658c7e2f98587704bd4b97857869a0cbaab605b476016547dd3e02c989687
  zh_gsdsimp.current.classes.npz: 499ac8615ed0e231e16981f7d1933c0013f9b5f3979797fcc55eadd8a7c7dc35
  zh_gsdsimp.current.confidence.json: 185ebc2f5a0dfaf340da9b2201de6405c3defdc59215b82defd5a53d0c0356fc
  zh_gsdsimp.current.labels.json.xz: d137b8f8da38449df027da302eccffe1b2b803d654f6daabd7318d1de0f9e315
  zh_gsdsimp.current.tags.json.xz: e8d22724e6b57ef1813d691991a0e9462b3edd44ae6667a9e086f8a0c9134325
  zh_gsdsimp.current.treebank.npz: 6ddcc7b16c15168fbf8c57089ca6402a50dc51b3c005f8528d32c9494b959f2e
links:
  ar.tags.json.xz: am.tags.json.xz
  as.tags.json.xz: am.tags.json.xz
  az.tags.json.xz: am.tags.json.xz
  bg.tags.json.xz: am.tags.json.xz
  bn.tags.json.xz: am.tags.json.xz
  br.tags.json.xz: am.tags.json.xz
  bs.tags.json.xz: am.tags.json.xz
  eo.tags.json.xz: am.tags.json.xz
  et.tags.json.xz: am.tags.json.xz
  eu.tags.json.xz: am.tags.json.xz
  fy.tags.json.xz: am.tags.json.xz
  gd.tags.json.xz: am.tags.json.xz
  gl.tags.json.xz: am.tags.json.xz
  gu.tags.json.xz: am.tags.json.xz
  ha.tags.json.xz: am.tags.json.xz
  hi.tags.json.xz: am.tags.json.xz
  hu.tags.json.xz: am.tags.json.xz
  jv.tags.json.xz: am.tags.json.xz
  kn.tags.json.xz: am.tags.json.xz
  mg.tags.json.xz: am.tags.json.xz
  mk.tags.json.xz: am.tags.json.xz
  ml.tags.json.xz: am.tags.json.xz
  mn.tags.json.xz: am.tags.json.xz
  ms.tags.json.xz: am.tags.json.xz
  ne.tags.json.xz: am.tags.json.xz
  om.tags.json.xz: am.tags.json.xz
  or.tags.json.xz: am.tags.json.xz
  pa.tags.json.xz: am.tags.json.xz
  pl.tags.json.xz: am.tags.json.xz
  ps.tags.json.xz: am.tags.json.xz
  si.tags.json.xz: am.tags.json.xz
  so.tags.json.xz: am.tags.json.xz
  su.tags.json.xz: am.tags.json.xz
  sw.tags.json.xz: am.tags.json.xz
  ta.tags.json.xz: am.tags.json.xz
  tl.tags.json.xz: am.tags.json.xz
  ur.tags.json.xz: am.tags.json.xz
  xh.tags.json.xz: am.tags.json.xz
  ar.classes.npz: am.classes.npz
  as.classes.npz: am.classes.npz
  az.classes.npz: am.classes.npz
  bg.classes.npz: am.classes.npz
  bn.classes.npz: am.classes.npz
  br.classes.npz: am.classes.npz
  bs.classes.npz: am.classes.npz
  eo.classes.npz: am.classes.npz
  et.classes.npz: am.classes.npz
  eu.classes.npz: am.classes.npz
  fy.classes.npz: am.classes.npz
  gd.classes.npz: am.classes.npz
  gl.classes.npz: am.classes.npz
  gu.classes.npz: am.classes.npz
  ha.classes.npz: am.classes.npz
  hi.classes.npz: am.classes.npz
  hu.classes.npz: am.classes.npz
  jv.classes.npz: am.classes.npz
  kn.classes.npz: am.classes.npz
  mg.classes.npz: am.classes.npz
  mk.classes.npz: am.classes.npz
  ml.classes.npz: am.classes.npz
  mn.classes.npz: am.classes.npz
  ms.classes.npz: am.classes.npz
  ne.classes.npz: am.classes.npz
  om.classes.npz: am.classes.npz
  or.classes.npz: am.classes.npz
  pa.classes.npz: am.classes.npz
  pl.classes.npz: am.classes.npz
  ps.classes.npz: am.classes.npz
  si.classes.npz: am.classes.npz
  so.classes.npz: am.classes.npz
  su.classes.npz: am.classes.npz
  sw.classes.npz: am.classes.npz
  ta.classes.npz: am.classes.npz
  tl.classes.npz: am.classes.npz
  ur.classes.npz: am.classes.npz
  xh.classes.npz: am.classes.npz
