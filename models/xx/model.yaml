format: 4
parser: covington
treebank: xx
tagger: own
training_data:
  sentences: 30349
  words: 436906
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 75497472
  raw: 89128960
provenance:
  built_by: scripts/build-models --device torch-cpu xx
treebanks:
  xx:
    treebank: xx
    conventions: '2017'
    scripts:
    - Latin
    - Cyrillic
    - Arabic
    - Armenian
    training_data:
      sentences: 30349
      words: 436906
      licence: CC BY-SA 4.0
      credit: the makers of the treebanks that this file names
      sources:
      - treebank: bxr
        sentences: 19
        licence: CC BY-SA 4.0
        credit: UD_Buryat-BDT of UD 2.0, by Badmaeva, Elena; Tyers, Francis
        parts:
          sample: 19
        sha256: 551575ba35e80190b3ca8db3ff6648957d86694d69e738e9738a0b79a8f47c07
        words: 153
      - treebank: cs_cac
        sentences: 216
        licence: CC BY-SA 4.0
        credit: UD_Czech-CAC of UD 2.0, by Hladká, Barbora; Zeman, Daniel
        parts:
          dev: 522
        sha256: db5a01d6cfd21c8c2176f1ef0c055b186c22e7ffa98458774f3ecbfccba007a1
        words: 4000
      - treebank: cs_cltt
        sentences: 99
        licence: CC BY-SA 4.0
        credit: UD_Czech-CLTT of UD 2.0, by Hladká, Barbora; Zeman, Daniel; Popel, Martin
        parts:
          train: 369
          dev: 230
        sha256: 70bd4a8c154c3d9c6d167efc3cb8e1e19e556323f441ac2599202ef9e0ed7dbb
        words: 4094
      - treebank: da
        sentences: 221
        licence: CC BY-SA 4.0
        credit: UD_Danish-DDT of UD 2.0, by Johannsen, Anders; Martínez Alonso, Héctor; Plank, Barbara
        parts:
          dev: 398
        sha256: c8f3e596de9165f24008338d0bea19b7a261b095fc0c3eddc6ca73cf0d7ba4bb
        words: 4029
      - treebank: en
        sentences: 296
        licence: CC BY-SA 4.0
        credit: UD_English-EWT of UD 2.0, by Silveira, Natalia; Dozat, Timothy; Manning, Christopher; Schuster,
          Sebastian; Bauer, John; Connor, Miriam; de Marneffe, Marie-Catherine; Bowman, Sam; Zhu, Hanzhi; Galbraith,
          Daniel
        parts:
          train: 12103
        sha256: 2e667a3a2fb52cbe992100e33832a86e0dcecff95f23e3d6e3acc8ed42ad1707
        words: 4002
      - treebank: fa
        sentences: 139
        licence: CC BY-SA 4.0
        credit: UD_Persian-Seraji of UD 2.0, by Seraji, Mojgan; Ginter, Filip; Nivre, Joakim
        parts:
          dev: 470
        sha256: e2ed7a1beffe61c1e86bef9d4a72b408168891765d4e5bdaad0029c5f7919392
        words: 4003
      - treebank: fi
        sentences: 273
        licence: CC BY-SA 4.0
        credit: UD_Finnish-TDT of UD 2.0, by Ginter, Filip; Kanerva, Jenna; Laippala, Veronika; Missilä, Anna; Ojala,
          Stina; Pyysalo, Sampo
        parts:
          dev: 1151
        sha256: 9030121a131faf60211bfb03b385df723c63f398556ded7d2d3db2e14e9b6f92
        words: 4007
      - treebank: fi_ftb
        sentences: 548
        licence: CC BY 4.0
        credit: UD_Finnish-FTB of UD 2.0, by Piitulainen, Jussi; Nurmi, Hanna
        parts:
          dev: 1666
        sha256: 364eeb1dbade56cfa16ca3c7344c8f412587a88c811e606854edfce049a71aa1
        words: 4007
      - treebank: ga
        sentences: 175
        licence: CC BY-SA 3.0
        credit: UD_Irish-IDT of UD 2.0, by Lynn, Teresa; Foster, Jennifer
        parts:
          train: 501
        sha256: fdff560f4cfd82a9300284c0a5db9422eb6bf5f1295272a4184548ac65b55075
        words: 4009
      - treebank: hr
        sentences: 154
        licence: CC BY-SA 4.0
        credit: UD_Croatian-SET of UD 2.0, by Agić, Željko; Ljubešić, Nikola; Zeman, Daniel
        parts:
          dev: 530
        sha256: e15b38d7d80156e703904e6cd99643d44f7832e539b0f4310c77148c3170e6ca
        words: 4006
      - treebank: hsb
        sentences: 23
        licence: CC BY-SA 4.0
        credit: UD_Upper_Sorbian-UFAL of UD 2.0, by Zeman, Daniel; Nedoluzhko, Anna
        parts:
          sample: 23
        sha256: 9e6d1be05684bb0e21e1cf6ba7e727dd38c7672c2c16bdaae81774982029c9b1
        words: 460
      - treebank: kk
        sentences: 21
        licence: CC BY-SA 4.0
        credit: UD_Kazakh-KTB of UD 2.0, by Makazhanov, Aibek; Washington, Jonathan North; Tyers, Francis
        parts:
          train: 31
        sha256: 75aaf097acfd6d0595f3b5ea228834c9e3c3ee5284653d0ed0ab4478d5bef53d
        words: 310
      - treebank: kmr
        sentences: 20
        licence: CC BY-SA 4.0
        credit: UD_Kurmanji-MG of UD 2.0, by Gökırmak, Memduh
        parts:
          sample: 20
        sha256: 92895f57de11bf5244da82b3954026d5c11caf082dd54ab1b889b81e8f3582b5
        words: 242
      - treebank: nl
        sentences: 248
        licence: CC BY-SA 4.0
        credit: UD_Dutch-Alpino of UD 2.0, by Zeman, Daniel; Žabokrtský, Zdeněk
        parts:
          dev: 535
        sha256: 71ce4abba3ca3c8667fd13df94cb605323bc5259e3fb198214b5e6c0b68ae95d
        words: 4006
      - treebank: pt
        sentences: 344
        licence: CC BY-SA 4.0
        credit: UD_Portuguese-Bosque of UD 2.0, by Freitas, Cláudia; Bick, Eckhard; Chalub, Fabricio; Rademaker,
          Alexandre; Real, Livy; de Paiva, Valeria; Zeman, Daniel; Popel, Martin; Mareček, David; Silveira, Natalia;
          Martins, André
        parts:
          train: 8227
        sha256: 6461415936e899141ca041e71497bd824da48fc6680da2b3bfaf71963bbf0cf3
        words: 4001
      - treebank: ro
        sentences: 195
        licence: CC BY-SA 4.0
        credit: UD_Romanian-RRT of UD 2.0, by Mititelu, Verginica; Irimia, Elena; Perez, Cenel-Augusto; Ion, Radu;
          Simionescu, Radu; Mărănduc, Cătălina; Popel, Martin
        parts:
          dev: 637
        sha256: 53f0f79ddb5600bf14de2684a05f6564db71fe24129bb4cc641e130ee81d6472
        words: 4018
      - treebank: sk
        sentences: 92
        licence: CC BY-SA 4.0
        credit: UD_Slovak-SNK of UD 2.0, by Gajdošová, Katarína; Šimková, Mária; Zeman, Daniel
        parts:
          dev: 92
        sha256: f1686f54206c505a06dfd76a8452fe19caa2180f18cb00fc3462cdaf90afd941
        words: 895
      - treebank: sme
        sentences: 20
        licence: CC BY-SA 4.0
        credit: UD_North_Sami-Giella of UD 2.0, by Tyers, Francis
        parts:
          sample: 20
        sha256: 4b1a665f34763b2aa3a5cb992569fbffde5030f1bfe6f262b3823233548edece
        words: 147
      - treebank: sv
        sentences: 196
        licence: CC BY-SA 4.0
        credit: UD_Swedish-Talbanken of UD 2.0, by Nivre, Joakim; Smith, Aaron
        parts:
          dev: 347
        sha256: c09b39d8525d63d2f3395043bee2d0ea45ce0f1c6cb22440613f04c47af4f6e4
        words: 4006
      - treebank: ug
        sentences: 100
        licence: CC BY-SA 4.0
        credit: UD_Uyghur-UDT of UD 2.0, by Eli, Marhaba; Zeman, Daniel
        parts:
          train: 100
        sha256: 6b3099896289096dac322366713d761203cef2dd96bff5a4b1de5818fe9737e9
        words: 1662
      - treebank: vi
        sentences: 268
        licence: CC BY-SA 4.0
        credit: UD_Vietnamese-VTB of UD 2.0, by Nguyễn Thị, Lương; Hà Mỹ, Linh; Lê Hồng, Phương; Nguyễn Thị Minh,
          Huyền
        parts:
          train: 1391
          dev: 597
        sha256: ccaa1954f832310bfe14e0388b4448f6040e3296d4b50afccf6851f9fa202f9a
        words: 4009
      - treebank: af_afribooms.current
        sentences: 177
        licence: CC BY-SA 4.0
        credit: UD_Afrikaans-AfriBooms of UD 2.18, by Dirix, Peter; Augustinus, Liesbeth; van Niekerk, Daniel
        parts:
          train: 1315
          dev: 69
        sha256: 189bce22230de8657041d918882c26406b3017e94f714919a8c1ccb3f844ed55
        words: 4001
      - treebank: be_hse.current
        sentences: 308
        licence: CC BY-SA 4.0
        credit: UD_Belarusian-HSE of UD 2.6/2.17, by Lyashevskaya, Olga; Peljak-Łapińska, Angelika; Petrova, Daria;
          Shishkina, Yana
        parts:
          train: 319
          dev: 1131
        sha256: 6ca8ee510c5a131f478432c004c85b1966c10bd395568b42dab09c85de72756c
        words: 4008
      - treebank: ca_ancora.current
        sentences: 156
        licence: CC BY 4.0
        credit: UD_Catalan-AnCora of UD 2021-10-29, by Martínez Alonso, Héctor; Pascual, Elena; Zeman, Daniel
        parts:
          dev: 1572
        sha256: 9262aa6d72f47b46ffff104b95afc919fabaff16dce1692b7e6dfc07b0dd9bb6
        words: 4002
      - treebank: cs_cac.current
        sentences: 226
        licence: CC BY-SA 4.0
        credit: UD_Czech-CAC of UD 2.17, by Hladká, Barbora; Zeman, Daniel
        parts:
          dev: 522
        sha256: 123067f94b095000d0133e8021725b0f37af64cc513a4c22526176c855c4bf37
        words: 4001
      - treebank: cs_cltt.current
        sentences: 137
        licence: CC BY-SA 4.0
        credit: UD_Czech-CLTT of UD 2.17, by Hladká, Barbora; Zeman, Daniel; Popel, Martin
        parts:
          train: 305
          dev: 224
        sha256: 3dc2647086ff0c637ebecaefe9de52a44fd2ea0b43e275ad59db6304f2583f8b
        words: 4055
      - treebank: cy_ccg.current
        sentences: 177
        licence: CC BY-SA 4.0
        credit: UD_Welsh-CCG of UD 2.16, by Heinecke, Johannes; Tyers, Francis;
        parts:
          train: 1255
          dev: 294
        sha256: e9a3639da7bdd986405fc7f2aae3b2403efcb8da3b9dafadd068c18f5df5ebde
        words: 4003
      - treebank: da_ddt.current
        sentences: 224
        licence: CC BY-SA 4.0
        credit: UD_Danish-DDT of UD 2.7/2.17, by Johannsen, Anders; Martínez Alonso, Héctor; Plank, Barbara
        parts:
          train: 4367
          dev: 398
        sha256: 0fe67046cc1df983384aa0ac00e3721c1fd4e0a10d63c7bcf40bdb2761a2b072
        words: 4003
      - treebank: de_gsd.current
        sentences: 280
        licence: CC BY-SA 4.0
        credit: UD_German-GSD of UD 2.16, by Petrov, Slav; Seeker, Wolfgang; McDonald, Ryan; Nivre, Joakim; Zeman,
          Daniel; Boyd, Adriane; Blaschke, Verena
        parts:
          dev: 721
        sha256: 411ecd84c2e2fb03c2312df2d95430d49f53709e1c727e25421d0879c3a9c851
        words: 4015
      - treebank: egy_ujaen.current
        sentences: 355
        licence: CC BY-SA 4.0
        credit: UD_Egyptian-UJaen of UD 2.17, by Díaz Hernández, Roberto Antonio; Guillaume, Bruno; Zeman, Daniel
        parts:
          train: 970
        sha256: edac594c34bf152a573805f314af179dce1e64cdeb3b3504a3bd162724a7b261
        words: 4001
      - treebank: el_gud.current
        sentences: 285
        licence: CC BY-SA 4.0
        credit: UD_Greek-GUD of UD 2.17, by Markantonatou, Stella; Stamou, Vivian; Vak, Socrates
        parts:
          train: 966
        sha256: a9b6f8394abac8dba488efcd0465ffcbb2e6f47bddbd4951148724646163f980
        words: 4008
      - treebank: en_ewt.current
        sentences: 251
        licence: CC BY-SA 4.0
        credit: UD_English-EWT of UD 2.16, by Silveira, Natalia; Dozat, Timothy; Manning, Christopher; Schuster,
          Sebastian; Chi, Ethan; Bauer, John; Connor, Miriam; de Marneffe, Marie-Catherine; Schneider, Nathan; Bowman,
          Sam; Zhu, Hanzhi; Galbraith, Daniel; Bauer, John
        parts:
          train: 12099
        sha256: 152227b2777752c62c880e159d0d070878491fd6cd423df325e60a4025c833b6
        words: 4009
      - treebank: es_ancora.current
        sentences: 182
        licence: CC BY 4.0
        credit: UD_Spanish-AnCora of UD 2021-10-29, by Martínez Alonso, Héctor; Zeman, Daniel
        parts:
          dev: 1444
        sha256: ef0ab3445058ece750e4585354ab7fb7e4ea20860bb2291f9c7394311eecc098
        words: 4010
      - treebank: es_gsd.current
        sentences: 171
        licence: CC BY-SA 4.0
        credit: UD_Spanish-GSD of UD 2.16, by Ballesteros, Miguel; Martínez Alonso, Héctor; McDonald, Ryan; Pascual,
          Elena; Silveira, Natalia; Zeman, Daniel; Nivre, Joakim
        parts:
          dev: 1289
        sha256: 0ca67c7f4e35a03cedb867496968be7a91d565b681556d20ed84fc3f59b82675
        words: 4026
      - treebank: fa_perdt.current
        sentences: 286
        licence: CC BY-SA 4.0
        credit: UD_Persian-PerDT of UD 2.16, by Rasooli, Mohammad Sadegh; Safari, Pegah; Moloodi, Amirsaeid; Nourian,
          Alireza
        parts:
          dev: 1330
        sha256: 7ffb932d528f10b34ed506f468f4fc19bb3557c5bd52e2de5e15271521eec910
        words: 4002
      - treebank: fa_seraji.current
        sentences: 238
        licence: CC BY-SA 4.0
        credit: UD_Persian-Seraji of UD 2.16/2.17, by Seraji, Mojgan; Ginter, Filip; Nivre, Joakim; Popel, Martin;
          Zeman, Daniel; Nassajian, Minoo
        parts:
          train: 4787
          dev: 470
        sha256: 6bcc6d5c31d858f5a15254861a0f24865957253ca7559c16d2b165639bbb98fc
        words: 4010
      - treebank: fi_ftb.current
        sentences: 498
        licence: CC BY 4.0
        credit: UD_Finnish-FTB of UD 2.18, by Piitulainen, Jussi; Nurmi, Hanna; Rueter, Jack
        parts:
          dev: 1666
        sha256: bb4cd1683fe7295128470c0862b8eafe15e087f6cd933e8fdd6d54b2bdcff8a6
        words: 4003
      - treebank: fi_tdt.current
        sentences: 316
        licence: CC BY-SA 4.0
        credit: UD_Finnish-TDT of UD 2.16, by Ginter, Filip; Kanerva, Jenna; Laippala, Veronika; Miekka, Niko; Missilä,
          Anna; Ojala, Stina; Pyysalo, Sampo
        parts:
          dev: 1151
        sha256: d0a04428fa0a4dd521eb746159738b32157c77f0cc6c055eeae3f037314f4fbe
        words: 4002
      - treebank: fo_farpahc.current
        sentences: 182
        licence: CC BY-SA 4.0
        credit: UD_Faroese-FarPaHC of UD 2.16, by Arnardóttir, Þórunn; Hafsteinsson, Hinrik; Sigurðsson, Einar Freyr;
          Ingason, Anton Karl; Rögnvaldsson, Eiríkur; Wallenberg, Joel C.
        parts:
          train: 1020
          dev: 177
        sha256: 4d016bb6bc51c4ac7ea11f5125c7e7d61019aa80798acb1f96e6ec07a434df3f
        words: 4002
      - treebank: fr_alts.current
        sentences: 158
        licence: CC BY-SA 4.0
        credit: UD_French-ALTS of UD 2.17, by Romanova, Natalia; Ziane, Rayan; Daoudi, Khensa; Brillet, Théo
        parts:
          train: 1202
          dev: 75
        sha256: 2084bec0eb4eb330ca17ac616a36fb00e5fac69926029df1153340f0c9512a39
        words: 4011
      - treebank: fr_gsd.current
        sentences: 217
        licence: CC BY-SA 4.0
        credit: UD_French-GSD of UD 2.16, by de Marneffe, Marie-Catherine; Guillaume, Bruno; McDonald, Ryan; Suhr,
          Alane; Nivre, Joakim; Grioni, Matias; Dickerson, Carly; Perrier, Guy
        parts:
          dev: 1357
        sha256: 15078890f63bc8b1996774fa11ca070a4f827ffa05a334b0f778dda321a42819
        words: 4035
      - treebank: fr_parisstories.current
        sentences: 253
        licence: CC BY-SA 4.0
        credit: UD_French-ParisStories of UD 2.17, by Gerdes, Kim; Kahane, Sylvain; Mahamdi, Menel
        parts:
          train: 1360
          dev: 443
        sha256: c1a1ab091daf03373792314ec230aac6b57d2d5f0c2bd8ff8910e4574393acba
        words: 4001
      - treebank: fr_rhapsodie.current
        sentences: 378
        licence: CC BY-SA 4.0
        credit: UD_French-Rhapsodie of UD 2.17, by Gerdes, Kim; Kahane, Sylvain; Nakhlé, Mariam; Yan, Chunxiao;
          Etienne, Aline; Courtin, Marine
        parts:
          train: 1169
          dev: 725
        sha256: 727f56559c0e9da87683afe3d467ddbb3764d9619accaa1b4d53e69342ef40c4
        words: 4008
      - treebank: ga_idt.current
        sentences: 169
        licence: CC BY-SA 3.0
        credit: UD_Irish-IDT of UD 2.6/2.16, by Lynn, Teresa; Foster, Jennifer; McGuinness, Sarah; Walsh, Abigail;
          Phelan, Jason; Scannell, Kevin
        parts:
          train: 1951
          dev: 318
        sha256: 0d13a8958cae07eab85ba1c449b3e106b30ee8a8c90914864e67767e314f992b
        words: 4007
      - treebank: ga_twittirish.current
        sentences: 210
        licence: CC BY-SA 4.0
        credit: UD_Irish-TwittIrish of UD 2.18, by Cassidy, Lauren; Lynn, Teresa; Foster, Jennifer; McGuinness,
          Sarah
        parts:
          train: 866
          dev: 715
        sha256: e666101dab0b5ed73be49ea27effbb97f77d72854df54bd535657170943dc796
        words: 4017
      - treebank: grc_ptnk.current
        sentences: 170
        licence: CC BY-SA 4.0
        credit: UD_Ancient_Greek-PTNK of UD 2.17, by Swanson, Daniel
        parts:
          train: 727
          dev: 318
        sha256: 7a2ad62139ec6abb9805377c6cf0dfed8134e9c1893aa1b1daee615d7ff2651f
        words: 4026
      - treebank: gv_cadhan.current
        sentences: 344
        licence: CC BY-SA 4.0
        credit: UD_Manx-Cadhan of UD 2.18, by Scannell, Kevin
        parts:
          train: 1004
        sha256: 8d3dfb468d9f85a5440b4900389ee46b09c60f671eefaeb4929fe54dfb1adcba
        words: 2548
      - treebank: he_iahltknesset.current
        sentences: 15
        licence: CC BY-SA 4.0
        credit: UD_Hebrew-IAHLTknesset of UD 2.18, by Zeldes, Amir; Algom, Avner; Ordan, Noam; Ben Moshe, Yifat;
          Howell, Nick; Wigderson, Shira; Strass, Omer; Landau, Israel; Dahan, Netanel; Minerbi, Yael; Merhav, Hilla;
          Kowner, Emmanuelle; Wintner, Shuly; Goldin, Gili; Rabinovich, Ella; Gurevich, Vladimir
        parts:
          dev: 228
        sha256: b6687a7cf05a7a32db5e67b14e3f533bbf004ae90a50cc0835806f4660ecc37e
        words: 86
      - treebank: he_iahltwiki.current
        sentences: 15
        licence: CC BY-SA 4.0
        credit: UD_Hebrew-IAHLTwiki of UD 2.17, by Zeldes, Amir; Algom, Avner; Ordan, Noam; Ben Moshe, Yifat; Wigderson,
          Shira
        parts:
          dev: 313
        sha256: 65c0c9bf2e57294c6c0f107dc8ca97898c60b430b5a0d99cfd213f9ab588f600
        words: 68
      - treebank: hr_set.current
        sentences: 169
        licence: CC BY-SA 4.0
        credit: UD_Croatian-SET of UD 2.18, by Samardžić, Tanja; Miletić, Aleksandra; Ljubešić, Nikola; Agić, Željko;
          Zeman, Daniel
        parts:
          dev: 815
        sha256: 4b166c38bba91e26a21686447805d1bf7065cc0950ce070a24393dc945622815
        words: 4004
      - treebank: ht_adolphe.current
        sentences: 188
        licence: CC BY-SA 4.0
        credit: UD_Haitian_Creole-Adolphe of UD 2.18, by Adolphe, Jephtey
        parts:
          train: 2582
          dev: 136
        sha256: d3a8fdd2985342e27cad9f7e182677f011052f8c56ee43104c7372e0e5a830ba
        words: 4002
      - treebank: hy_armtdp.current
        sentences: 173
        licence: CC BY-SA 4.0
        credit: UD_Armenian-ArmTDP of UD 2.4/2.18, by Yavrumyan, Marat M.
        parts:
          train: 399
          dev: 455
        sha256: 299dcb44cc15a58299b2009ebb83020bc791aa82bd17c9883225c3a00130f06a
        words: 4001
      - treebank: hy_bsut.current
        sentences: 214
        licence: CC BY-SA 4.0
        credit: UD_Armenian-BSUT of UD 2.16, by Yavrumyan, Marat M.
        parts:
          train: 1224
          dev: 350
        sha256: 152479d562515380b94e7351620c84c2001206ab752577cd99cc8187c6bc0657
        words: 4018
      - treebank: hyw_armtdp.current
        sentences: 221
        licence: CC BY-SA 4.0
        credit: UD_Western_Armenian-ArmTDP of UD 2.8/2.17, by Yavrumyan, Marat M.
        parts:
          train: 543
          dev: 548
        sha256: d7741d5d515c212b75f72a56fc011bb630ed639cdba327067ff8c267f03af040
        words: 4006
      - treebank: id_csui.current
        sentences: 157
        licence: CC BY-SA 4.0
        credit: UD_Indonesian-CSUI of UD 2.18, by Alfina, Ika; Arwidarasti, Jessica Naraiswari; Hanifmuti, Muhammad
          Yudistira; Dinakaramani, Arawinda; Manurung, Ruli; Rashel, Fam; Luthfi, Andry
        parts:
          train: 590
        sha256: 3e8e321a34074fa0ab55d4def8d2ac93fdcce41baf635759a7f272c57d120326
        words: 4019
      - treebank: id_gsd.current
        sentences: 185
        licence: CC BY-SA 4.0
        credit: UD_Indonesian-GSD of UD 2.15/2.17, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Larasati, Septina
          Dian; Alfina, Ika
        parts:
          train: 4478
          dev: 422
        sha256: 890b72b93a2f99ac34c1c955d5ddd1a1f35ffa3c60b72c053d8a271a83312fb3
        words: 4007
      - treebank: is_gc.current
        sentences: 172
        licence: CC BY-SA 4.0
        credit: UD_Icelandic-GC of UD 2.16, by Þorsteinsson, Vilhjálmur; Óladóttir, Hulda; Arnardóttir, Þórunn;
          Þórðarson, Sveinbjörn; Símonarson, Haukur Barri; Ásgeirsdóttir, Katla
        parts:
          dev: 446
        sha256: 928020c2a64479a6478b1e40ffdd3437066df85c735b6515f39a3f53aee9e91d
        words: 4004
      - treebank: is_modern.current
        sentences: 163
        licence: CC BY-SA 4.0
        credit: UD_Icelandic-Modern of UD 2022-10-26/2.16, by Rúnarsson, Kristján; Arnardóttir, Þórunn; Hafsteinsson,
          Hinrik; Barkarson, Starkaður; Jónsdóttir, Hildur; Steingrímsson, Steinþór; Sigurðsson, Einar Freyr
        parts:
          train: 2666
          dev: 251
        sha256: 0cb9f2b80dd78603202b0eb5ccb485eecec63fc17a4017722f4843d45e0487ea
        words: 4006
      - treebank: it_markit.current
        sentences: 198
        licence: CC BY 4.0
        credit: UD_Italian-MarkIT of UD 2.17, by Paccosi, Teresa; Palmero Aprosio, Alessio; Tonelli, Sara
        parts:
          train: 611
          dev: 236
        sha256: 6c742bc8baf5439b7d917db1865505941cc97174a22629ae9abe52d8a8699a8c
        words: 3982
      - treebank: it_old.current
        sentences: 137
        licence: CC BY-SA 4.0
        credit: UD_Italian-Old of UD 2.13/2.16, by Corbetta, Claudia; Passarotti, Marco; Cecchini, Flavio Massimiliano;
          Moretti, Giovanni
        parts:
          train: 662
          dev: 230
        sha256: e6acda12989814d9dd2d90c683a9100f667363c59ef361f1ce3331174c74c85a
        words: 4003
      - treebank: it_parlamint.current
        sentences: 73
        licence: CC BY-SA 4.0
        credit: UD_Italian-ParlaMint of UD 2.17, by Alzetta, Chiara; Sartor, Marta; Montemagni, Simonetta; Venturi,
          Giulia
        parts:
          train: 289
        sha256: 29024c84544765da022e987d22138ba0fbe6bb26f0c609798fea4e82d6066d2c
        words: 1124
      - treebank: it_twittiro.current
        sentences: 216
        licence: CC BY-SA 4.0
        credit: UD_Italian-TWITTIRO of UD 2.17, by Cignarella, Alessandra T.; Bosco, Cristina; Sanguinetti, Manuela
        parts:
          train: 1137
          dev: 15
        sha256: 295a4544056378d95330c0631baf6c0c8806f1d3097d8a735db1b3bc67adcbc6
        words: 4015
      - treebank: ja_gsd.current
        sentences: 165
        licence: CC BY-SA 4.0
        credit: UD_Japanese-GSD of UD 2.9/2.18, by Omura, Mai; Miyao, Yusuke; Kanayama, Hiroshi; Matsuda, Hiroshi;
          Wakasa, Aya; Yamashita, Kayo; Asahara, Masayuki; Tanaka, Takaaki; Murawaki, Yugo; Matsumoto, Yuji; Mori,
          Shinsuke; Uematsu, Sumire; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
        parts:
          train: 7050
          dev: 337
        sha256: 8d431c19cb0531346b82c0f9161484d4061f382d3b5819f472e12bab0d7bce63
        words: 4040
      - treebank: ja_gsdluw.current
        sentences: 214
        licence: CC BY-SA 4.0
        credit: UD_Japanese-GSDLUW of UD 2.9/2.18, by Omura, Mai; Miyao, Yusuke; Kanayama, Hiroshi; Matsuda, Hiroshi;
          Wakasa, Aya; Yamashita, Kayo; Asahara, Masayuki; Tanaka, Takaaki; Murawaki, Yugo; Matsumoto, Yuji; Mori,
          Shinsuke; Uematsu, Sumire; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
        parts:
          train: 7050
          dev: 337
        sha256: 4f44f2a5b15a1e20107b9055c2a3117dc5ee0984ac89b1b2603c5ea8b8ff31bf
        words: 4018
      - treebank: ka_glc.current
        sentences: 129
        licence: CC BY-SA 4.0
        credit: UD_Georgian-GLC of UD 2.17, by Lobzhanidze, Irina
        parts:
          dev: 416
        sha256: 854e263fb1d256ff912e20e5ce3787b88c5a776eb2f97e9e5077245b156c3f3a
        words: 2237
      - treebank: ka_gnc.current
        sentences: 336
        licence: CC BY-SA 4.0
        credit: UD_Georgian-GNC of UD 2.17, by Meurer, Paul
        parts:
          train: 869
          dev: 14
        sha256: 9bbca8e143b96774e14d3924b5136def4529fe3756c84bd1cd8afbc5acaa3fb9
        words: 4011
      - treebank: kk_ktb.current
        sentences: 24
        licence: CC BY-SA 4.0
        credit: UD_Kazakh-KTB of UD 2.16, by Makazhanov, Aibek; Washington, Jonathan North; Tyers, Francis
        parts:
          train: 31
        sha256: bc4f85f9f3539ed1e4c8aca63a30e45202702c21ec6bd0d54fff40f63ffd1a23
        words: 344
      - treebank: ko_gsd.current
        sentences: 307
        licence: CC BY-SA 4.0
        credit: UD_Korean-GSD of UD 2.10/2.17, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Choi, Jinho; Han,
          Na-Rae; Hwang, Jena; Chun, Jayeol
        parts:
          train: 4248
          dev: 663
        sha256: 92753438695d9c1a97c33de03fbc591de0bcb1d260e86fb6a43f99c2405e4535
        words: 4007
      - treebank: ko_kaist.current
        sentences: 290
        licence: CC BY-SA 4.0
        credit: UD_Korean-Kaist of UD 2.2/2.3/2.16, by Choi, Jinho; Han, Na-Rae; Hwang, Jena; Chun, Jayeol
        parts:
          train: 23001
          dev: 1828
        sha256: eae9b2f0b6990d47b7f184744d344eeb2ee1d9a9819fec4b89830a8a82d056d2
        words: 4008
      - treebank: ko_ksl.current
        sentences: 448
        licence: CC BY-SA 4.0
        credit: UD_Korean-KSL of UD 2.15/2.16, by Sung, Hakyung; Shin, Gyu-Ho
        parts:
          train: 4449
          dev: 925
        sha256: 4c24857c9ecb94862379c0b0a8f20845ebbeafaec8e7e4df269c8e728d8a4d2b
        words: 4002
      - treebank: ky_ktmu.current
        sentences: 420
        licence: CC BY-SA 4.0
        credit: UD_Kyrgyz-KTMU of UD 2.16, by Benli, İbrahim
        parts:
          train: 1033
        sha256: 377518f0ecbf4b5ee7fe3342679cbb1d9fe232287a0fdb37af9811f60beaf653
        words: 4009
      - treebank: la_circse.current
        sentences: 311
        licence: CC BY-SA 4.0
        credit: UD_Latin-CIRCSE of UD 2.17, by Iurescia, Federica; Gamba, Federica; Cecchini, Flavio Massimiliano;
          Mambrini, Francesco; Moretti, Giovanni; Passarotti, Marco; Ruffolo, Paolo
        parts:
          train: 751
          dev: 0
        sha256: d6baaca899a1fd7f6f82ca819ea077ec5967cfd390ecf9f0281affd232ec61fa
        words: 4023
      - treebank: la_llct.current
        sentences: 149
        licence: CC BY-SA 4.0
        credit: UD_Latin-LLCT of UD harmonised r2.10/2.17, by Korkiakangas, Timo; Cecchini, Flavio Massimiliano;
          Passarotti, Marco
        parts:
          train: 6804
          dev: 670
        sha256: bba1b64c1eaee1e78dcd7560d87a5f5dc7498f47b65f8f104cf14a1aa06ea253
        words: 4303
      - treebank: lt_alksnis.current
        sentences: 243
        licence: CC BY-SA 4.0
        credit: UD_Lithuanian-ALKSNIS of UD 2.4/2.17, by Utka, Andrius; Rimkutė, Erika; Bielinskienė, Agnė; Kovalevskaitė,
          Jolanta; Boizou, Loïc; Aleksandravičiūtė, Gabrielė; Brokaitė, Kristina; Zeman, Daniel; Perkova, Natalia;
          Griciūtė, Bernadeta
        parts:
          train: 1052
          dev: 498
        sha256: 41dcf6ade4b4eb4ae2a15836795cbd116d1d9335b2a1a6d9afcde62d5305d8f3
        words: 4052
      - treebank: lv_lvtb.current
        sentences: 264
        licence: CC BY-SA 4.0
        credit: UD_Latvian-LVTB of UD 2.5/2.17, by Pretkalniņa, Lauma; Rituma, Laura; Nešpore-Bērzkalne, Gunta;
          Saulīte, Baiba; Znotiņš, Artūrs; Grūzītis, Normunds
        parts:
          train: 9740
          dev: 1792
        sha256: e6d6bf7a9ab4491dc2d8884988e9aa82e3cbde6d647f5ada784ec4fa6b87f05e
        words: 4002
      - treebank: lzh_kyoto.current
        sentences: 749
        licence: CC BY-SA 4.0
        credit: UD_Classical_Chinese-Kyoto of UD about r2.13/2.16, by Yasuoka, Koichi; Wittern, Christian; Morioka,
          Tomohiko; Ikeda, Takumi; Yamazaki, Naoki; Nikaido, Yoshihiro; Suzuki, Shingo; Moro, Shigeki; Li, Yuan;
          Shirasu, Hiroyuki; Fujita, Kazunori
        parts:
          train: 70091
          dev: 5214
        sha256: 42ccb4d9abb69d22fb5fe9378969582938c266bcc862cb23ff2cc7d726c673c0
        words: 4010
      - treebank: mr_ufal.current
        sentences: 202
        licence: CC BY-SA 4.0
        credit: UD_Marathi-UFAL of UD 2.18, by Ravishankar, Vinit
        parts:
          train: 373
          dev: 10
        sha256: 79d42b800a8a6f8060957132c879b381243c9c0fd339f075653f669e35d92726
        words: 1245
      - treebank: myv_jr.current
        sentences: 518
        licence: CC BY-SA 4.0
        credit: UD_Erzya-JR of UD 2.17, by Rueter, Jack; Tyers, Francis; Klementieva, Elena; Erina, Olga; Riabov,
          Ivan
        parts:
          train: 1093
        sha256: b970256ee53a44b27a12d032853054fed315ca0184a15b8329224474ad6e8c3d
        words: 4004
      - treebank: nds_lsdc.current
        sentences: 171
        licence: CC BY-SA 4.0
        credit: UD_Low_Saxon-LSDC of UD 2.17, by Siewert, Janine
        parts:
          train: 449
        sha256: a1c2bad2285b2acb259d2c0e316b577c9f1c2cb2c4a364781584b005fc85447a
        words: 4014
      - treebank: nl_alpino.current
        sentences: 522
        licence: CC BY-SA 4.0
        credit: UD_Dutch-Alpino of UD 2.17 conventions/2.16, by Zeman, Daniel; Žabokrtský, Zdeněk; Bouma, Gosse;
          van Noord, Gertjan
        parts:
          train: 15888
          dev: 529
        sha256: 741fd53ba295be24be72d20413ebcf5953c4b16e8c56cc46476b84c509e62ef9
        words: 4001
      - treebank: no_bokmaal.current
        sentences: 352
        licence: CC BY-SA 4.0
        credit: UD_Norwegian-Bokmaal of UD 2.11/2.16, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter; Tollersrud,
          Thea; Dale, Ingerid Løyning; Solberg, Per Erik; Kåsen, Andre
        parts:
          train: 12937
          dev: 2200
        sha256: 5bef8ce5de6c2f2f7f6d8df6d8808472028b022045c20a9a59af34f1bfc9cc6b
        words: 4001
      - treebank: no_nynorsk.current
        sentences: 220
        licence: CC BY-SA 4.0
        credit: UD_Norwegian-Nynorsk of UD 2.7/2.17, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter; Tollersrud,
          Thea; Dale, Ingerid Løyning; Solberg, Per Erik; Kåsen, Andre
        parts:
          train: 14100
          dev: 1701
        sha256: 9657199d1e5e963139ca49abb369c813db5c9a804d2aa4e32f1cba21169bd629
        words: 4009
      - treebank: orv_rnc.current
        sentences: 129
        licence: CC BY-SA 4.0
        credit: UD_Old_East_Slavic-RNC of UD 2.13/2.16, by Lyashevskaya, Olga; Sitchinava, Dmitri
        parts:
          train: 568
          dev: 1296
        sha256: f5a7800fd53442aa4621f816a2b29a1055a1ed9cf3b100ab2e4974417e465fbe
        words: 4003
      - treebank: pcm_nsc.current
        sentences: 269
        licence: CC BY-SA 4.0
        credit: UD_Naija-NSC of UD 2.17, by Caron, Bernard; Strickland, Emmett; Courtin, Marine; Gerdes, Kim; Guillaume,
          Bruno; Kahane, Sylvain; Ajede, Chika Kennedy; Onwuegbuzia, Emeka; Tella, Samson
        parts:
          train: 6914
          dev: 740
        sha256: eec075ff6b44d3ac7416ed9549e9c5196aee42fd9b2e3d6a00c45b504317c71d
        words: 4012
      - treebank: pl_mpdt.current
        sentences: 176
        licence: CC BY-SA 4.0
        credit: UD_Polish-MPDT of UD 2.17, by Tomaszek, Kamil; Wróblewska, Alina; Wieczorek, Aleksandra
        parts:
          train: 1433
          dev: 37
        sha256: cfb064685de33b5c3e67397ade120417d590e77ee48f0707d359e00dd548a3b9
        words: 4000
      - treebank: pro_corag.current
        sentences: 160
        licence: CC BY-SA 4.0
        credit: UD_Old_Occitan-CorAG of UD 2.17, by Francioni, Barbara; Romanova, Natalia; Ziane, Rayan; Daoudi,
          Khensa; Larrivée, Pierre
        parts:
          train: 912
          dev: 19
        sha256: 1744a21e2f12e3d77776f3dc4c1088f746651cc421c09ca508feeb6a62ebda31
        words: 4007
      - treebank: pt_bosque.current
        sentences: 322
        licence: CC BY-SA 4.0
        credit: UD_Portuguese-Bosque of UD 2.16, by Rademaker, Alexandre; Freitas, Cláudia; de Souza, Elvis; Silveira,
          Aline; Cavalcanti, Tatiana; Evelyn, Wograine; Rocha, Luisa; Soares-Bastos, Isabela; Bick, Eckhard; Chalub,
          Fabricio; Paulino-Passos, Guilherme; Real, Livy; de Paiva, Valeria; Zeman, Daniel; Popel, Martin; Mareček,
          David; Silveira, Natalia; Martins, André
        parts:
          train: 7009
          dev: 448
        sha256: c32519cb910d51c98cb945820ad186a076a179ab35eab1ac36d428a7245979a1
        words: 4021
      - treebank: pt_gsd.current
        sentences: 253
        licence: CC BY-SA 4.0
        credit: UD_Portuguese-GSD of UD 2.16, by Rademaker, Alexandre; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel;
          Chalub, Fabricio; Ramisch, Carlos; Belieni, Juan; Wille, Vanessa Berwanger; Pintucci, Rodrigo
        parts:
          train: 9613
          dev: 1089
        sha256: 4ccf2314af338ab4bb08d5a8b620f1f72e391e2e291108d4727da0c2870f29cf
        words: 4011
      - treebank: pt_petrogold.current
        sentences: 179
        licence: CC BY-SA 4.0
        credit: UD_Portuguese-PetroGold of UD 2.16, by de Souza, Elvis; Freitas, Cláudia; Silveira, Aline; Cavalcanti,
          Tatiana; Castro, Maria Clara; Evelyn, Wograine
        parts:
          dev: 636
        sha256: 5493a1c90b59fafa4aa2a033ef3f6f68c95bc14b01fee03aa522e2b41a8c2cb2
        words: 2428
      - treebank: pt_porttinari.current
        sentences: 238
        licence: CC BY 4.0
        credit: UD_Portuguese-Porttinari of UD 2.18, by Duran, Magali Sanches; Lopes, Lucelene; Nunes, Maria das
          Graças Volpe; Pardo, Thiago Alexandre Salgueiro
        parts:
          dev: 760
        sha256: 8ef418f320bc83fef25b9530612426acc59330f63f5f91621c57ead300edda04
        words: 3589
      - treebank: qaf_arabizi.current
        sentences: 357
        licence: CC BY-SA 4.0
        credit: UD_Maghrebi_Arabic_French-Arabizi of UD 2.18, by Riabi, Arij; Essaidi, Farah; Fethi, Amal; Mahamdi,
          Menel; Seddah, Djamé
        parts:
          train: 1002
          dev: 27
        sha256: 50cf308a2524ac840c62b415568b9a730d9730c84379ac42be9524a2623de5fa
        words: 4010
      - treebank: ro_nonstandard.current
        sentences: 241
        licence: CC BY-SA 4.0
        credit: UD_Romanian-Nonstandard of UD 2020-01-20/2.18, by Mărănduc, Cătălina; Perez, Cenel-Augusto; Bobicev,
          Victoria; Mititelu, Cătălin; Hociung, Florinel; Roșca, Valentin; Untilov, Roman; Rebeja, Petru
        parts:
          train: 2197
          dev: 927
        sha256: 1362d022bac7ffae6e1e213f95309af74a1bafad9aae07cc21b7ad70d53957ae
        words: 4042
      - treebank: ro_rrt.current
        sentences: 154
        licence: CC BY-SA 4.0
        credit: UD_Romanian-RRT of UD 2.16, by Barbu Mititelu, Verginica; Irimia, Elena; Perez, Cenel-Augusto; Ion,
          Radu; Simionescu, Radu; Popel, Martin
        parts:
          train: 8042
          dev: 636
        sha256: ef29075eb0f4d602b9de63aae6da5eac9190272733aaad3524dee8d51e66f8dc
        words: 4006
      - treebank: ro_simonero.current
        sentences: 125
        licence: CC BY-SA 4.0
        credit: UD_Romanian-SiMoNERo of UD 2.16, by Mitrofan, Maria; Barbu Mititelu, Verginica
        parts:
          dev: 394
        sha256: d3754f8c7716fa8627ad038a1bb0150c99da5aba7465a25bfd29f4f8bc761694
        words: 4006
      - treebank: ru_gsd.current
        sentences: 209
        licence: CC BY-SA 4.0
        credit: UD_Russian-GSD of UD 2.16, by McDonald, Ryan; Nikolaev, Vitaly; Lyashevskaya, Olga
        parts:
          dev: 526
        sha256: df84934efe352554ff468fe8515c2efa6428419478756264b80540cce71bc776
        words: 4021
      - treebank: ru_poetry.current
        sentences: 298
        licence: CC BY-SA 4.0
        credit: UD_Russian-Poetry of UD 2.16, by Lyashevskaya, Olga; Vlasova, Natalia; Sitchinava, Dmitri
        parts:
          dev: 697
        sha256: 6a76c30e2fa0fb511e190547918a4dd976181e12dad087be83462ef2b24d249d
        words: 4077
      - treebank: ru_taiga.current
        sentences: 282
        licence: CC BY-SA 4.0
        credit: UD_Russian-Taiga of UD 2.7/2.16, by Lyashevskaya, Olga; Rudina, Olga; Vlasova, Natalia; Zhuravleva,
          Anna
        parts:
          train: 3124
          dev: 1045
        sha256: daa7a117095cbc0dc7a0d51d1ea91e90249652467285c988e1ebd948d803c147
        words: 4003
      - treebank: sa_vedic.current
        sentences: 552
        licence: CC BY-SA 4.0
        credit: UD_Sanskrit-Vedic of UD 2.13/2.18, by Scarlata, Salvatore; Ackermann, Elia; Hellwig, Oliver; Biagetti,
          Erica; Widmer, Paul; Sellmer, Sven
        parts:
          train: 1912
          dev: 2546
        sha256: 7575b07a91257d0e086fa3590e745d1bd479d94ce8b26078cd5cf31cd8df2202
        words: 4001
      - treebank: say_autogramm.current
        sentences: 445
        licence: CC BY-SA 4.0
        credit: UD_Zaar-Autogramm of UD 2.18, by Kahane, Sylvain; Guillaume, Bruno; Caron, Bernard; Jiang, Katharine
        parts:
          train: 819
        sha256: 955338bfc7e1366ca9a2ad37730484ce6b8c3efcc91b5f5effea77617c36f493
        words: 4000
      - treebank: sd_isra.current
        sentences: 251
        licence: CC BY-SA 4.0
        credit: UD_Sindhi-Isra of UD 2025-05 working files/2.16, by Rahman, Mutee-u
        parts:
          train: 4324
          dev: 113
        sha256: 137c47a85726158dbabafe5a33773bcaccfe1c886411f39c12bb8e1a85888505
        words: 4011
      - treebank: sk_snk.current
        sentences: 548
        licence: CC BY-SA 4.0
        credit: UD_Slovak-SNK of UD 2.3 conventions/2.18, by Gajdošová, Katarína; Šimková, Mária; Zeman, Daniel
        parts:
          train: 11796
          dev: 92
        sha256: 87d919f26518a287aed9fd136e62edc10c2cd2b9d15caf276a1f1e24a79942c9
        words: 4011
      - treebank: sl_ssj.current
        sentences: 193
        licence: CC BY-SA 4.0
        credit: UD_Slovenian-SSJ of UD 2.18, by Dobrovoljc, Kaja; Erjavec, Tomaž; Krek, Simon
        parts:
          dev: 1010
        sha256: 880750c9f462fcc24cce04aae7be41ba1485b6fdcf44a49ede365633ec0e1f99
        words: 4013
      - treebank: sl_sst.current
        sentences: 385
        licence: CC BY-SA 4.0
        credit: UD_Slovenian-SST of UD 2.13/2.18, by Dobrovoljc, Kaja; Nivre, Joakim
        parts:
          train: 938
          dev: 303
        sha256: 3424a2b52facf7352e4fb5e4f06c64c74a53847157659f6be2ad66af8f0f4954
        words: 4033
      - treebank: sme_giella.current
        sentences: 685
        licence: CC BY-SA 4.0
        credit: UD_North_Sami-Giella of UD 2.17, by Trosterud, Trond; Antonsen, Lene; Tyers, Francis
        parts:
          train: 2089
        sha256: 4bc28cc74f92e1cb1188f9c4310561c83286dcd6d5baccad1ca76940e8112010
        words: 4001
      - treebank: sq_staf.current
        sentences: 121
        licence: CC BY-SA 4.0
        credit: UD_Albanian-STAF of UD 2.18, by Talamo, Luigi; Luftiu, Edita; Kote, Nelda; Rushiti, Rozana; Çepani,
          Anila
        parts:
          train: 159
          dev: 0
        sha256: 7b0ad5b4d4a867632c1f5f02050ee4ae33643dd7eb947c358fd76924a43617ed
        words: 1902
      - treebank: sr_set.current
        sentences: 200
        licence: CC BY-SA 4.0
        credit: UD_Serbian-SET of UD copy of 2020-21/2.17, by Samardžić, Tanja; Ljubešić, Nikola
        parts:
          train: 2966
          dev: 357
        sha256: aa4a275b4f437ecc1db55e2deb4213468138ce4fd8426af634da816807b0176a
        words: 4027
      - treebank: sv_talbanken.current
        sentences: 264
        licence: CC BY-SA 4.0
        credit: UD_Swedish-Talbanken of UD 2.13/2.17, by Nivre, Joakim; Smith, Aaron; Norrman, Victor
        parts:
          train: 4298
          dev: 347
        sha256: cc6c4100bd98d7fdf4fe1870edbc46642f3ff0f2aae5d6e2bc5ebec45d4f154c
        words: 4000
      - treebank: te_mtg.current
        sentences: 821
        licence: CC BY-SA 4.0
        credit: UD_Telugu-MTG of UD 2.16, by Rama, Taraka; Vajjala, Sowmya
        parts:
          train: 1033
          dev: 18
        sha256: 233eafe22b96d3d79f55a3e61c06fc8df002c3a17649009fc7b5959d7bbf2d38
        words: 4001
      - treebank: th_tud.current
        sentences: 192
        licence: CC BY-SA 4.0
        credit: UD_Thai-TUD of UD 2.17, by Sriwirote, Panyut; Leong, Wei Qi; Polpanumas, Charin; Thanyawong, Santhawat;
          Tjhi, William Chandra; Aroonmanakun, Wirote; Rutherford, Attapol T.; Jiamsundutsadee, Ratanon; Maitreenukul,
          Punyanuch
        parts:
          train: 2901
          dev: 231
        sha256: f1aabbd297294d903d58ab370880988a1f0aeb180ec29393223b6611977f1b0f
        words: 4010
      - treebank: tr_atis.current
        sentences: 406
        licence: CC BY-SA 4.0
        credit: UD_Turkish-Atis of UD 2.16, by Köse, Mehmet; Yıldız, Olcay Taner
        parts:
          train: 4261
          dev: 191
        sha256: 10b0f6e8e924de77e33d312a835fed4009fe97d44ff5df45e8a974e37af45812
        words: 4004
      - treebank: tr_boun.current
        sentences: 333
        licence: CC BY-SA 4.0
        credit: UD_Turkish-BOUN of UD 2.10/2.18, by Marşan, Büşra; Akkurt, Furkan; Türk, Utku; Atmaca, Furkan; Özateş,
          Şaziye Betül; Berk, Gözde; Bedir, Seyyit Talha; Köksal, Abdullatif; Öztürk Başaran, Balkız; Güngör, Tunga;
          Özgür, Arzucan
        parts:
          train: 7750
          dev: 730
        sha256: c08d70f4a8f4ae784cb2fb15a6b9cb2ca2eba533773bef24c2451abdecd797f3
        words: 4000
      - treebank: tr_framenet.current
        sentences: 555
        licence: CC BY-SA 4.0
        credit: UD_Turkish-FrameNet of UD 2.17, by Cesur, Neslihan; Kuzgun, Aslı; Yıldız, Olcay Taner; Marşan, Büşra;
          Kuyrukçu, Oğuzhan; Arıcan, Bilge Nas; Sanıyar, Ezgi; Kara, Neslihan; Özçelik, Merve
        parts:
          train: 2183
          dev: 0
        sha256: 7b4e97add8395bb7d0153a640ede4466bb3cbbb867aa6bd97a1b56e128381386
        words: 4005
      - treebank: tr_kenet.current
        sentences: 372
        licence: CC BY-SA 4.0
        credit: UD_Turkish-Kenet of UD 2.16, by Kuzgun, Aslı; Cesur, Neslihan; Yıldız, Olcay Taner; Kuyrukçu, Oğuzhan;
          Yenice, Arife Betül; Arıcan, Bilge Nas; Sanıyar, Ezgi
        parts:
          dev: 1431
        sha256: d9e9cb67a1c46a1b3f97ea82d2eac4c369139fbf45aeb5ca7857c5f2ec58c46a
        words: 4007
      - treebank: tr_penn.current
        sentences: 377
        licence: CC BY-SA 4.0
        credit: UD_Turkish-Penn of UD 2.17, by Cesur, Neslihan; Kuzgun, Aslı; Yıldız, Olcay Taner; Marşan, Büşra;
          Kara, Neslihan; Arıcan, Bilge Nas; Özçelik, Merve; Aslan, Deniz Baran
        parts:
          dev: 559
        sha256: d6235cf96fa55810d1a4bef57a7b53f08e7fb67a0c2de357c6b6015643b9395d
        words: 4002
      - treebank: ug_udt.current
        sentences: 311
        licence: CC BY-SA 4.0
        credit: UD_Uyghur-UDT of UD 2.18, by Eli, Marhaba; Zeman, Daniel; Tyers, Francis
        parts:
          train: 1656
          dev: 633
        sha256: 07c0c5201c1440db0432cbb307446c59aa68e9ca05e0012e99cde0c31f994da2
        words: 4002
      - treebank: uk_parlamint.current
        sentences: 213
        licence: CC BY-SA 4.0
        credit: UD_Ukrainian-ParlaMint of UD 2.15/2.16, by Shvedova, Maria; Lukashevskyi, Arsenii
        parts:
          train: 1672
          dev: 439
        sha256: 0e980186f7fe3b2a8e8bb3cecc1e1fbf61b5766318e0bf048bce63da471bd996
        words: 4011
      - treebank: uz_uzudt.current
        sentences: 351
        licence: CC BY-SA 4.0
        credit: UD_Uzbek-UzUDT of UD 2.17, by Matlatipov, Sanatbek; Kuriyozov, Elmurod
        parts:
          train: 430
        sha256: f24e336d01a47337bd22fe4761bc3edc3a3957a53bb6d1c807fa4857dc57dfbb
        words: 4007
      - treebank: vi_vtb.current
        sentences: 165
        licence: CC BY-SA 4.0
        credit: UD_Vietnamese-VTB of UD 2.17, by Nguyễn Thị, Lương; Hà Mỹ, Linh; Lê Hồng, Phương; Nguyễn Thị Minh,
          Huyền
        parts:
          train: 1372
          dev: 963
        sha256: c6d279e1141afab4f3b4d7251c40ad58624bd590e710a85330b870570f98f1f6
        words: 4016
      - treebank: yi_yitb.current
        sentences: 537
        licence: CC BY-SA 4.0
        credit: UD_Yiddish-YiTB of UD 2.17, by Andrews, Kirk
        parts:
          train: 1814
          dev: 5
        sha256: 5c73389ca2c8387b72dd8bb605fa8e25fcf8c1830e2842e4ce525d2757a3e4b7
        words: 4008
      - treebank: zh_gsd.current
        sentences: 168
        licence: CC BY-SA 4.0
        credit: UD_Chinese-GSD of UD 2.6 words + r2.12 trees/2.17, by Shen, Mo; McDonald, Ryan; Zeman, Daniel; Qi,
          Peng
        parts:
          train: 3997
          dev: 381
        sha256: 272022fabddf311a1c9363d7d4b75d68993c2d061d8aa2373adbba0c2b3f5c2f
        words: 4003
      - treebank: zh_gsdsimp.current
        sentences: 167
        licence: CC BY-SA 4.0
        credit: UD_Chinese-GSDSimp of UD 2.12/2.16, by Qi, Peng; Yasuoka, Koichi
        parts:
          train: 3997
          dev: 381
        sha256: 65a0ae28ddbe7d9c0633a2f255acdc791944e95ef8aff3349fabd63ccb5eef38
        words: 4030
    dev_scores:
      LAS: 53.37
      UAS: 66.17
      UPOS: 81.36
      words: 12229
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 75497472
      raw: 89128960
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on xx with spelling noise: 2000 steps at size 24'
settings:
  preset: default
  epochs: 6
  kept_epoch: 6
  word_dropout: 0.5
  input_dropout: 0.2
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.3
  spelling_noise: 0.1
  letter_dropout: 0.1
  sentence_letter_dropout: 0.6
  min_count: 2
  max_vocabulary: 16000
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
  second_stage_epochs: 0
  balance: 0.25
seed: 1
files:
  encoder.npz: 83c15a97f7f367fbc668a58eb7c2710031672538d4cd4c3f81d90260b4b424c3
  lexicon.json.xz: 984e8185224f7c710edceb3c1efa0c5abe0d8ffe3b310a8402647194eed43603
  perceptrons.npz: f275cf007f30e3b03891c329d0847ffeadce9c9be1f4c8950b44294a53fe1b24
  seen.bin: ae69d589b069904a3ebf6ca7aee7ba6ec3a6e3aa51b6a6a41795ec4c8eb67b59
  tagger.npz: 2c9be378e7cbd749ba57be0507cb667edefc928b2cd1f38333676d03e3e0b8b2
  udpipe.model: ee0881c58acaea22c449198cc4ef04773e86591b02a45e836488b77c1ad7715a
  xx.classes.npz: bd29ab079aa72e75953008eed055f1f9a56444f4a2f82439f183a1bd96c45160
  xx.confidence.json: bd393612b00695cc9dd0d50036bb5b807f91ec27061e0febedf23160c7bc44c0
  xx.labels.json.xz: e4dc90060e62b35e95a669c9ead8e5f7a51ce18fbcedbd722c6ec94105033e13
  xx.marks.json: f3e471a47b03bdaf13bbd20b97f5490974eedb5a8b45763c8164f9d6255339dd
  xx.tags.json.xz: df2fd24a59bb86433d54ade6118289070535d50116e9cef6b189b1004243ed33
  xx.treebank.npz: b7b3a584af052c6a4fc4b9628cd8cb7a08e1ffe1358f4b36b027612f2edb875a
