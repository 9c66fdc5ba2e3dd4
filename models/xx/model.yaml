format: 3
parser: covington
treebank: xx
conventions: '2017'
scripts:
- Latin
- Cyrillic
- Arabic
- Armenian
- Greek
tagger: own
training_data:
  sentences: 27220
  words: 408279
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
  sources:
  - treebank: bxr
    words: 153
    licence: CC BY-SA 4.0
    credit: UD_Buryat-BDT of UD 2.0, by Badmaeva, Elena; Tyers, Francis
    parts:
    - sample
    sha256: b9bb85da68d38cf886d7a6827d10b7187bf194dfe829fdb87802e7c9dc29c233
  - treebank: cs_cac
    words: 4000
    licence: CC BY-SA 4.0
    credit: UD_Czech-CAC of UD 2.0, by Hladká, Barbora; Zeman, Daniel
    parts:
    - dev
    sha256: e18c11f5cbb27ea304b47aa44d3caf7e7f9ab35a61c39eec8cf993454716bafb
  - treebank: cs_cltt
    words: 4094
    licence: CC BY-SA 4.0
    credit: UD_Czech-CLTT of UD 2.0, by Hladká, Barbora; Zeman, Daniel; Popel, Martin
    parts:
    - train
    - dev
    sha256: c482084380fd57a8c2008c3432d69d3b72f20feaca7ae6ca0f0b93fa3a5c923c
  - treebank: da
    words: 4029
    licence: CC BY-SA 4.0
    credit: UD_Danish-DDT of UD 2.0, by Johannsen, Anders; Martínez Alonso, Héctor; Plank, Barbara
    parts:
    - dev
    sha256: cd6ecbbbfe79192e2652d9e760d3b4786a4ffdd3a24d1af2e9a7447da8fdd51e
  - treebank: en
    words: 4007
    licence: CC BY-SA 4.0
    credit: UD_English-EWT of UD 2.0, by Silveira, Natalia; Dozat, Timothy; Manning, Christopher; Schuster, Sebastian;
      Bauer, John; Connor, Miriam; de Marneffe, Marie-Catherine; Bowman, Sam; Zhu, Hanzhi; Galbraith, Daniel
    parts:
    - train
    sha256: 32cc36d088f21a91e8cb622a8503d151d95ae7f2b78db6a00669a772d4a66416
  - treebank: fa
    words: 4029
    licence: CC BY-SA 4.0
    credit: UD_Persian-Seraji of UD 2.0, by Seraji, Mojgan; Ginter, Filip; Nivre, Joakim
    parts:
    - dev
    sha256: 18579c450131c9c0b6307c9f743cfd0f4e0a9c8c8d3697980dcaad5817b8bb85
  - treebank: fi
    words: 4007
    licence: CC BY-SA 4.0
    credit: UD_Finnish-TDT of UD 2.0, by Ginter, Filip; Kanerva, Jenna; Laippala, Veronika; Missilä, Anna; Ojala,
      Stina; Pyysalo, Sampo
    parts:
    - dev
    sha256: 44afd95b5cf7a8738d3c837cf40bb01677f99aa5efb5803c0d26a8262f2a6093
  - treebank: fi_ftb
    words: 4007
    licence: CC BY 4.0
    credit: UD_Finnish-FTB of UD 2.0, by Piitulainen, Jussi; Nurmi, Hanna
    parts:
    - dev
    sha256: b37987bc69201c9ca838d9114013ce080d081f5fc891df973c5554049add09b6
  - treebank: ga
    words: 4009
    licence: CC BY-SA 3.0
    credit: UD_Irish-IDT of UD 2.0, by Lynn, Teresa; Foster, Jennifer
    parts:
    - train
    sha256: 1ddadd10727f68008a9580cccdbac1131be08b7a63e89175fb070a6027b60a53
  - treebank: hr
    words: 4006
    licence: CC BY-SA 4.0
    credit: UD_Croatian-SET of UD 2.0, by Agić, Željko; Ljubešić, Nikola; Zeman, Daniel
    parts:
    - dev
    sha256: 2a4cf6b347f37d32af2d77ab6079e250e83fbe2f4da8e5b5f4cc066e1f97f01f
  - treebank: hsb
    words: 460
    licence: CC BY-SA 4.0
    credit: UD_Upper_Sorbian-UFAL of UD 2.0, by Zeman, Daniel; Nedoluzhko, Anna
    parts:
    - sample
    sha256: 9e6d1be05684bb0e21e1cf6ba7e727dd38c7672c2c16bdaae81774982029c9b1
  - treebank: kk
    words: 310
    licence: CC BY-SA 4.0
    credit: UD_Kazakh-KTB of UD 2.0, by Makazhanov, Aibek; Washington, Jonathan North; Tyers, Francis
    parts:
    - train
    sha256: 75aaf097acfd6d0595f3b5ea228834c9e3c3ee5284653d0ed0ab4478d5bef53d
  - treebank: kmr
    words: 242
    licence: CC BY-SA 4.0
    credit: UD_Kurmanji-MG of UD 2.0, by Gökırmak, Memduh
    parts:
    - sample
    sha256: 92895f57de11bf5244da82b3954026d5c11caf082dd54ab1b889b81e8f3582b5
  - treebank: nl
    words: 4007
    licence: CC BY-SA 4.0
    credit: UD_Dutch-Alpino of UD 2.0, by Zeman, Daniel; Žabokrtský, Zdeněk
    parts:
    - dev
    sha256: f959366ee1b4c63c6e660196c9b6f625ff2d1af93c995fafd90c1f6e6d646397
  - treebank: nl_lassysmall
    words: 4007
    licence: CC BY-SA 4.0
    credit: UD_Dutch-LassySmall of UD 2.0, by Bouma, Gosse; van Noord, Gertjan
    parts:
    - dev
    sha256: b25b877d437ae46ae800569b9dbc3c5c12515e8b647e79919f482a887f01f4d5
  - treebank: pt
    words: 4001
    licence: CC BY-SA 4.0
    credit: UD_Portuguese-Bosque of UD 2.0, by Freitas, Cláudia; Bick, Eckhard; Chalub, Fabricio; Rademaker, Alexandre;
      Real, Livy; de Paiva, Valeria; Zeman, Daniel; Popel, Martin; Mareček, David; Silveira, Natalia; Martins, André
    parts:
    - train
    sha256: 4a84606838af8d1acd43d9e6f2fc10ad775aabe43c41598d6be786264a3efd35
  - treebank: ro
    words: 4001
    licence: CC BY-SA 4.0
    credit: UD_Romanian-RRT of UD 2.0, by Mititelu, Verginica; Irimia, Elena; Perez, Cenel-Augusto; Ion, Radu; Simionescu,
      Radu; Mărănduc, Cătălina; Popel, Martin
    parts:
    - dev
    sha256: f664be1dd29869a638fb58d9b26a258a575a7448bd1da3dcfae3eb41bb61f90c
  - treebank: sk
    words: 4001
    licence: CC BY-SA 4.0
    credit: UD_Slovak-SNK of UD 2.0, by Gajdošová, Katarína; Šimková, Mária; Zeman, Daniel
    parts:
    - dev
    sha256: 83c835bd7656b66865ccddae0ae26d87ce4a33082f9418aa661d5e202b86d064
  - treebank: sme
    words: 147
    licence: CC BY-SA 4.0
    credit: UD_North_Sami-Giella of UD 2.0, by Tyers, Francis
    parts:
    - sample
    sha256: 4b1a665f34763b2aa3a5cb992569fbffde5030f1bfe6f262b3823233548edece
  - treebank: sv
    words: 4092
    licence: CC BY-SA 4.0
    credit: UD_Swedish-Talbanken of UD 2.0, by Nivre, Joakim; Smith, Aaron
    parts:
    - dev
    sha256: 92753a522b96b47444f8f50577eb20a8d027d4efaf4a8aaa740bf833dc927f7d
  - treebank: ug
    words: 1662
    licence: CC BY-SA 4.0
    credit: UD_Uyghur-UDT of UD 2.0, by Eli, Marhaba; Zeman, Daniel
    parts:
    - train
    sha256: 7c105eadab907394dcae4628e471cdd42dc6c5446cc9f23ca2fdb0a56a727b6e
  - treebank: vi
    words: 4009
    licence: CC BY-SA 4.0
    credit: UD_Vietnamese-VTB of UD 2.0, by Nguyễn Thị, Lương; Hà Mỹ, Linh; Lê Hồng, Phương; Nguyễn Thị Minh, Huyền
    parts:
    - train
    - dev
    sha256: ccaa1954f832310bfe14e0388b4448f6040e3296d4b50afccf6851f9fa202f9a
  - treebank: af_afribooms.current
    words: 4001
    licence: CC BY-SA 4.0
    credit: UD_Afrikaans-AfriBooms of UD 2.18, by Dirix, Peter; Augustinus, Liesbeth; van Niekerk, Daniel
    parts:
    - train
    - dev
    sha256: 189bce22230de8657041d918882c26406b3017e94f714919a8c1ccb3f844ed55
  - treebank: be_hse.current
    words: 4008
    licence: CC BY-SA 4.0
    credit: UD_Belarusian-HSE of UD 2.6/2.17, by Lyashevskaya, Olga; Peljak-Łapińska, Angelika; Petrova, Daria;
      Shishkina, Yana
    parts:
    - train
    - dev
    sha256: 078b7b5560a9440554404a0488481edd68ef9d15684823d859d6d1e4dea9c018
  - treebank: cs_cac.current
    words: 4001
    licence: CC BY-SA 4.0
    credit: UD_Czech-CAC of UD 2.17, by Hladká, Barbora; Zeman, Daniel
    parts:
    - dev
    sha256: 6db7de4453a77c8ab4446b58d95aa18f2ede0b10538674be7531ce2cfa81b685
  - treebank: cs_cltt.current
    words: 4056
    licence: CC BY-SA 4.0
    credit: UD_Czech-CLTT of UD 2.17, by Hladká, Barbora; Zeman, Daniel; Popel, Martin
    parts:
    - train
    - dev
    sha256: 3ceaddf76e55467244254788e895c3cd41ab2c038b3a65f4b5429de23576004c
  - treebank: cy_ccg.current
    words: 4003
    licence: CC BY-SA 4.0
    credit: UD_Welsh-CCG of UD 2.16, by Heinecke, Johannes; Tyers, Francis;
    parts:
    - train
    - dev
    sha256: 0e2b5169142e1da99e38f69220ca9e83d71c2f4992a3033fc110ff474786daa1
  - treebank: da_ddt.current
    words: 4008
    licence: CC BY-SA 4.0
    credit: UD_Danish-DDT of UD 2.17, by Johannsen, Anders; Martínez Alonso, Héctor; Plank, Barbara
    parts:
    - dev
    sha256: 632c0212f3094703c143e651d974d62f91049e5181389a79770414a8763048ee
  - treebank: de_gsd.current
    words: 4015
    licence: CC BY-SA 4.0
    credit: UD_German-GSD of UD 2.16, by Petrov, Slav; Seeker, Wolfgang; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel;
      Boyd, Adriane; Blaschke, Verena
    parts:
    - dev
    sha256: 95c38174449fb0ad643a83d79b0439e214771a2e010bb3029acf9bab00b812bb
  - treebank: el_gud.current
    words: 4008
    licence: CC BY-SA 4.0
    credit: UD_Greek-GUD of UD 2.17, by Markantonatou, Stella; Stamou, Vivian; Vak, Socrates
    parts:
    - train
    sha256: 1182c827e179305960dc04e946e158a4333ff581b7a24b572959fa826eeb8a3a
  - treebank: en_ewt.current
    words: 4006
    licence: CC BY-SA 4.0
    credit: UD_English-EWT of UD 2.16, by Silveira, Natalia; Dozat, Timothy; Manning, Christopher; Schuster, Sebastian;
      Chi, Ethan; Bauer, John; Connor, Miriam; de Marneffe, Marie-Catherine; Schneider, Nathan; Bowman, Sam; Zhu,
      Hanzhi; Galbraith, Daniel; Bauer, John
    parts:
    - train
    sha256: e3b8dde00562aa918fc25f87883e05dba4858e1bf5631b2e52ab9d4e8959b49e
  - treebank: es_gsd.current
    words: 4026
    licence: CC BY-SA 4.0
    credit: UD_Spanish-GSD of UD 2.16, by Ballesteros, Miguel; Martínez Alonso, Héctor; McDonald, Ryan; Pascual,
      Elena; Silveira, Natalia; Zeman, Daniel; Nivre, Joakim
    parts:
    - dev
    sha256: 398df08523074874c54edc6d5af009a50cf0c7e2416fab1a34326989632dcfc6
  - treebank: fa_perdt.current
    words: 4002
    licence: CC BY-SA 4.0
    credit: UD_Persian-PerDT of UD 2.16, by Rasooli, Mohammad Sadegh; Safari, Pegah; Moloodi, Amirsaeid; Nourian,
      Alireza
    parts:
    - dev
    sha256: 643948c50b83f13847b04105ebbb7d02bd810a5bd9febcfab741527fddbb0664
  - treebank: fa_seraji.current
    words: 4018
    licence: CC BY-SA 4.0
    credit: UD_Persian-Seraji of UD 2.17, by Seraji, Mojgan; Ginter, Filip; Nivre, Joakim; Popel, Martin; Zeman,
      Daniel; Nassajian, Minoo
    parts:
    - dev
    sha256: 1a94d2e219d2fb17d355d4cd09d1c48763e02120e9daf89e9099d2f0fe881a1b
  - treebank: fi_ftb.current
    words: 4003
    licence: CC BY 4.0
    credit: UD_Finnish-FTB of UD 2.18, by Piitulainen, Jussi; Nurmi, Hanna; Rueter, Jack
    parts:
    - dev
    sha256: 673666bd4803345a27398302c4e79806457e3bab288b806f72b83c47a678f80a
  - treebank: fi_tdt.current
    words: 4002
    licence: CC BY-SA 4.0
    credit: UD_Finnish-TDT of UD 2.16, by Ginter, Filip; Kanerva, Jenna; Laippala, Veronika; Miekka, Niko; Missilä,
      Anna; Ojala, Stina; Pyysalo, Sampo
    parts:
    - dev
    sha256: 65016b90fbbe5c1d1d370916824559e9305e84eda9fb019bc6381c45e92003f0
  - treebank: fo_farpahc.current
    words: 4002
    licence: CC BY-SA 4.0
    credit: UD_Faroese-FarPaHC of UD 2.16, by Arnardóttir, Þórunn; Hafsteinsson, Hinrik; Sigurðsson, Einar Freyr;
      Ingason, Anton Karl; Rögnvaldsson, Eiríkur; Wallenberg, Joel C.
    parts:
    - train
    - dev
    sha256: 97bf3b755c40f8903f2b0ad1d6f48f8ee6f00e9e2b81bf2675e655e4ae49878c
  - treebank: fr_gsd.current
    words: 4035
    licence: CC BY-SA 4.0
    credit: UD_French-GSD of UD 2.16, by de Marneffe, Marie-Catherine; Guillaume, Bruno; McDonald, Ryan; Suhr, Alane;
      Nivre, Joakim; Grioni, Matias; Dickerson, Carly; Perrier, Guy
    parts:
    - dev
    sha256: f41693699ad9be96636401b309115290a41d2e21fb6daac7581dd517479f4cdb
  - treebank: fr_parisstories.current
    words: 4001
    licence: CC BY-SA 4.0
    credit: UD_French-ParisStories of UD 2.17, by Gerdes, Kim; Kahane, Sylvain; Mahamdi, Menel
    parts:
    - train
    - dev
    sha256: 8ab0bebc03c823da4418f3b89fbc673cf2545ff9c4408525d40d16f225df0064
  - treebank: fr_rhapsodie.current
    words: 4005
    licence: CC BY-SA 4.0
    credit: UD_French-Rhapsodie of UD 2.17, by Gerdes, Kim; Kahane, Sylvain; Nakhlé, Mariam; Yan, Chunxiao; Etienne,
      Aline; Courtin, Marine
    parts:
    - train
    - dev
    sha256: ece7e96d5533749936a4e76d8b4a42a23b6064a446ea92c41c57b05103408455
  - treebank: ga_idt.current
    words: 4007
    licence: CC BY-SA 3.0
    credit: UD_Irish-IDT of UD 2.6/2.16, by Lynn, Teresa; Foster, Jennifer; McGuinness, Sarah; Walsh, Abigail; Phelan,
      Jason; Scannell, Kevin
    parts:
    - train
    - dev
    sha256: 640a831d242889ced54c33b509210fcc5a5862f76ea4abee3a99b0fa19165130
  - treebank: ga_twittirish.current
    words: 4017
    licence: CC BY-SA 4.0
    credit: UD_Irish-TwittIrish of UD 2.18, by Cassidy, Lauren; Lynn, Teresa; Foster, Jennifer; McGuinness, Sarah
    parts:
    - train
    - dev
    sha256: 4a0a00669fb36f3febe707e56990104c52959d793f9d546ebd095b1539535206
  - treebank: grc_ptnk.current
    words: 4026
    licence: CC BY-SA 4.0
    credit: UD_Ancient_Greek-PTNK of UD 2.17, by Swanson, Daniel
    parts:
    - train
    - dev
    sha256: 80df457fa3742b420bed5b87fbeb54aa6d76861022726e51739c040856cd19bb
  - treebank: gv_cadhan.current
    words: 2548
    licence: CC BY-SA 4.0
    credit: UD_Manx-Cadhan of UD 2.18, by Scannell, Kevin
    parts:
    - train
    sha256: 8d3dfb468d9f85a5440b4900389ee46b09c60f671eefaeb4929fe54dfb1adcba
  - treebank: he_iahltknesset.current
    words: 86
    licence: CC BY-SA 4.0
    credit: UD_Hebrew-IAHLTknesset of UD 2.18, by Zeldes, Amir; Algom, Avner; Ordan, Noam; Ben Moshe, Yifat; Howell,
      Nick; Wigderson, Shira; Strass, Omer; Landau, Israel; Dahan, Netanel; Minerbi, Yael; Merhav, Hilla; Kowner,
      Emmanuelle; Wintner, Shuly; Goldin, Gili; Rabinovich, Ella; Gurevich, Vladimir
    parts:
    - dev
    sha256: f262538853954a6775705565ee8ac465a238286cadb5459728460728e1f1b140
  - treebank: he_iahltwiki.current
    words: 68
    licence: CC BY-SA 4.0
    credit: UD_Hebrew-IAHLTwiki of UD 2.17, by Zeldes, Amir; Algom, Avner; Ordan, Noam; Ben Moshe, Yifat; Wigderson,
      Shira
    parts:
    - dev
    sha256: 4a111eb26d6ef3d57d1be15360324198b19363c8b9c1bbad3cbb3c386e79d1ed
  - treebank: hr_set.current
    words: 4016
    licence: CC BY-SA 4.0
    credit: UD_Croatian-SET of UD 2.18, by Samardžić, Tanja; Miletić, Aleksandra; Ljubešić, Nikola; Agić, Željko;
      Zeman, Daniel
    parts:
    - dev
    sha256: b38460a57a1845dfc6bd06aef16921a360fb7178a25b2a4382fe085dbc3e1685
  - treebank: ht_adolphe.current
    words: 4002
    licence: CC BY-SA 4.0
    credit: UD_Haitian_Creole-Adolphe of UD 2.18, by Adolphe, Jephtey
    parts:
    - train
    - dev
    sha256: a06ccf707f947c5e0012a622237c5f37b7d47d968af1fc02456de9195f1e2f86
  - treebank: hy_armtdp.current
    words: 4001
    licence: CC BY-SA 4.0
    credit: UD_Armenian-ArmTDP of UD 2.4/2.18, by Yavrumyan, Marat M.
    parts:
    - train
    - dev
    sha256: 5f11ae745ec941ca8d0f323d16b7e81867f8198b840c81b353286d5e6c441c66
  - treebank: hy_bsut.current
    words: 4018
    licence: CC BY-SA 4.0
    credit: UD_Armenian-BSUT of UD 2.16, by Yavrumyan, Marat M.
    parts:
    - train
    - dev
    sha256: a69d6ed1fd327adc873ea8a531678bc87b5de0a940f95e8ae3379aeca11dbad9
  - treebank: hyw_armtdp.current
    words: 4006
    licence: CC BY-SA 4.0
    credit: UD_Western_Armenian-ArmTDP of UD 2.8/2.17, by Yavrumyan, Marat M.
    parts:
    - train
    - dev
    sha256: d6504def23e2a1bd2a7862936ac2870f41250da1b57103a86dca7ee55402de09
  - treebank: id_csui.current
    words: 4019
    licence: CC BY-SA 4.0
    credit: UD_Indonesian-CSUI of UD 2.18, by Alfina, Ika; Arwidarasti, Jessica Naraiswari; Hanifmuti, Muhammad
      Yudistira; Dinakaramani, Arawinda; Manurung, Ruli; Rashel, Fam; Luthfi, Andry
    parts:
    - train
    sha256: 3a2db4c9992965dda54ca39729aae2e9c6b596bd053e14c14c53d443ae429fcb
  - treebank: id_gsd.current
    words: 4007
    licence: CC BY-SA 4.0
    credit: UD_Indonesian-GSD of UD 2.17, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Larasati, Septina Dian;
      Alfina, Ika
    parts:
    - dev
    sha256: 6c900459546ba7a7cbd0d64fd04dfaf4f1b03c0c8c520ee70eb8ad956fe33f6e
  - treebank: is_gc.current
    words: 4004
    licence: CC BY-SA 4.0
    credit: UD_Icelandic-GC of UD 2.16, by Þorsteinsson, Vilhjálmur; Óladóttir, Hulda; Arnardóttir, Þórunn; Þórðarson,
      Sveinbjörn; Símonarson, Haukur Barri; Ásgeirsdóttir, Katla
    parts:
    - dev
    sha256: 882b6e93dc8521fb98d267702e42beed40772c056ae23ced6492fe41aaaea51f
  - treebank: it_markit.current
    words: 3982
    licence: CC BY 4.0
    credit: UD_Italian-MarkIT of UD 2.17, by Paccosi, Teresa; Palmero Aprosio, Alessio; Tonelli, Sara
    parts:
    - train
    - dev
    sha256: 6c742bc8baf5439b7d917db1865505941cc97174a22629ae9abe52d8a8699a8c
  - treebank: it_old.current
    words: 4003
    licence: CC BY-SA 4.0
    credit: UD_Italian-Old of UD 2.13/2.16, by Corbetta, Claudia; Passarotti, Marco; Cecchini, Flavio Massimiliano;
      Moretti, Giovanni
    parts:
    - train
    - dev
    sha256: 6bb55dbaf76ff37ab55ed94d8c06eac8b2b6d2d713f87584f9e46cac22c7ed12
  - treebank: it_parlamint.current
    words: 1124
    licence: CC BY-SA 4.0
    credit: UD_Italian-ParlaMint of UD 2.17, by Alzetta, Chiara; Sartor, Marta; Montemagni, Simonetta; Venturi,
      Giulia
    parts:
    - train
    sha256: f4e96452fc7de1dc9836eea18302549578b3e1c8061dc544af58655e203c2ecd
  - treebank: it_twittiro.current
    words: 4015
    licence: CC BY-SA 4.0
    credit: UD_Italian-TWITTIRO of UD 2.17, by Cignarella, Alessandra T.; Bosco, Cristina; Sanguinetti, Manuela
    parts:
    - train
    - dev
    sha256: b6ca4b5a62ba229674db4362db83d58b99d0f561281a7187c0504363bafcf49c
  - treebank: ja_gsd.current
    words: 4023
    licence: CC BY-SA 4.0
    credit: UD_Japanese-GSD of UD 2.18, by Omura, Mai; Miyao, Yusuke; Kanayama, Hiroshi; Matsuda, Hiroshi; Wakasa,
      Aya; Yamashita, Kayo; Asahara, Masayuki; Tanaka, Takaaki; Murawaki, Yugo; Matsumoto, Yuji; Mori, Shinsuke;
      Uematsu, Sumire; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
    parts:
    - dev
    sha256: 4dd0f8a9e06573dc918a01fd4a2d310d500ef1539f79bca4ee3b5d7d056a61ef
  - treebank: ja_gsdluw.current
    words: 4021
    licence: CC BY-SA 4.0
    credit: UD_Japanese-GSDLUW of UD 2.18, by Omura, Mai; Miyao, Yusuke; Kanayama, Hiroshi; Matsuda, Hiroshi; Wakasa,
      Aya; Yamashita, Kayo; Asahara, Masayuki; Tanaka, Takaaki; Murawaki, Yugo; Matsumoto, Yuji; Mori, Shinsuke;
      Uematsu, Sumire; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel
    parts:
    - dev
    sha256: b05cbe0d09ff1eff183f2e4b6bd08f4b3d156a210127ae23658862a13fa34049
  - treebank: ka_glc.current
    words: 2237
    licence: CC BY-SA 4.0
    credit: UD_Georgian-GLC of UD 2.17, by Lobzhanidze, Irina
    parts:
    - dev
    sha256: ebfbbc08fd889110809c0a29db64153179f2d968edd709af24302d0995eda8aa
  - treebank: ka_gnc.current
    words: 4011
    licence: CC BY-SA 4.0
    credit: UD_Georgian-GNC of UD 2.17, by Meurer, Paul
    parts:
    - train
    - dev
    sha256: f10383433fbd92fc4dbbaba0fe180c6b0a327510edcbe1617b2db3d061d843af
  - treebank: ko_gsd.current
    words: 4007
    licence: CC BY-SA 4.0
    credit: UD_Korean-GSD of UD 2.10/2.17, by McDonald, Ryan; Nivre, Joakim; Zeman, Daniel; Choi, Jinho; Han, Na-Rae;
      Hwang, Jena; Chun, Jayeol
    parts:
    - train
    - dev
    sha256: 26bd94b2da8af4a9e6ab4012e30ec648b45fc460f39a9b3a841f8b4a168d76ae
  - treebank: ko_kaist.current
    words: 4000
    licence: CC BY-SA 4.0
    credit: UD_Korean-Kaist of UD 2.16, by Choi, Jinho; Han, Na-Rae; Hwang, Jena; Chun, Jayeol
    parts:
    - dev
    sha256: 7dd36f6ca9998502960c6377abe9a568a2aba1e0392859e11e6ec9d9e59b210c
  - treebank: ko_ksl.current
    words: 4002
    licence: CC BY-SA 4.0
    credit: UD_Korean-KSL of UD 2.15/2.16, by Sung, Hakyung; Shin, Gyu-Ho
    parts:
    - train
    - dev
    sha256: 4c24857c9ecb94862379c0b0a8f20845ebbeafaec8e7e4df269c8e728d8a4d2b
  - treebank: ky_ktmu.current
    words: 4009
    licence: CC BY-SA 4.0
    credit: UD_Kyrgyz-KTMU of UD 2.16, by Benli, İbrahim
    parts:
    - train
    sha256: f070dbc74a585357f6c40a6cfe48298fae9c02d3cd6df2f79fe557b8358ff03d
  - treebank: la_circse.current
    words: 4023
    licence: CC BY-SA 4.0
    credit: UD_Latin-CIRCSE of UD 2.17, by Iurescia, Federica; Gamba, Federica; Cecchini, Flavio Massimiliano; Mambrini,
      Francesco; Moretti, Giovanni; Passarotti, Marco; Ruffolo, Paolo
    parts:
    - train
    - dev
    sha256: 7293c76f1002f2e8bd579e04bcbf0acbde382fcd80eaa8d55588f7b3b2b39f65
  - treebank: la_llct.current
    words: 4008
    licence: CC BY-SA 4.0
    credit: UD_Latin-LLCT of UD 2.17, by Korkiakangas, Timo; Cecchini, Flavio Massimiliano; Passarotti, Marco
    parts:
    - dev
    sha256: 53a5fcb67f2ac975a7e1c2f38e91aa59d731d443e91e8f6491ba62be42fd7cc8
  - treebank: lt_alksnis.current
    words: 4052
    licence: CC BY-SA 4.0
    credit: UD_Lithuanian-ALKSNIS of UD 2.4/2.17, by Utka, Andrius; Rimkutė, Erika; Bielinskienė, Agnė; Kovalevskaitė,
      Jolanta; Boizou, Loïc; Aleksandravičiūtė, Gabrielė; Brokaitė, Kristina; Zeman, Daniel; Perkova, Natalia; Griciūtė,
      Bernadeta
    parts:
    - train
    - dev
    sha256: a090fc85132c93efd2297f8292a6b132ad20ecbc5395eb6fcbfd890d3708b26c
  - treebank: lv_lvtb.current
    words: 4002
    licence: CC BY-SA 4.0
    credit: UD_Latvian-LVTB of UD 2.17, by Pretkalniņa, Lauma; Rituma, Laura; Nešpore-Bērzkalne, Gunta; Saulīte,
      Baiba; Znotiņš, Artūrs; Grūzītis, Normunds
    parts:
    - dev
    sha256: 5407ebf997c1a25d313299322e6f32fbb66baf1e1079c5e15d16a5261016b6e9
  - treebank: lzh_kyoto.current
    words: 4005
    licence: PD
    credit: UD_Classical_Chinese-Kyoto of UD 2.4/2.16, by Yasuoka, Koichi; Wittern, Christian; Morioka, Tomohiko;
      Ikeda, Takumi; Yamazaki, Naoki; Nikaido, Yoshihiro; Suzuki, Shingo; Moro, Shigeki; Li, Yuan; Shirasu, Hiroyuki;
      Fujita, Kazunori
    parts:
    - train
    - dev
    sha256: d3f5de4a0dbd72e2848eca871cd28d8b2af6e067c9279f3d4ccb56255c56af99
  - treebank: myv_jr.current
    words: 4004
    licence: CC BY-SA 4.0
    credit: UD_Erzya-JR of UD 2.17, by Rueter, Jack; Tyers, Francis; Klementieva, Elena; Erina, Olga; Riabov, Ivan
    parts:
    - train
    sha256: de432479c99c04e6389952b5fbb189c87f03f71f5a718b96b83a23fa8fa09623
  - treebank: nds_lsdc.current
    words: 4014
    licence: CC BY-SA 4.0
    credit: UD_Low_Saxon-LSDC of UD 2.17, by Siewert, Janine
    parts:
    - train
    sha256: 87383b26ddf08fb5defad6392f3a5e0887421c1bdda73007bbc4cfdfef4f4d47
  - treebank: nl_alpino.current
    words: 4002
    licence: CC BY-SA 4.0
    credit: UD_Dutch-Alpino of UD 2.16, by Zeman, Daniel; Žabokrtský, Zdeněk; Bouma, Gosse; van Noord, Gertjan
    parts:
    - dev
    sha256: df0ade622b89577f5d2f52a1334a992d6a7cd602b914b37b950d29407a59cf35
  - treebank: nl_lassysmall.current
    words: 4021
    licence: CC BY-SA 4.0
    credit: UD_Dutch-LassySmall of UD 2.16, by Bouma, Gosse; van Noord, Gertjan
    parts:
    - dev
    sha256: a67b966d386a19af04a454f42f9296d8fde89c70e56e6fb0fb59c57dc3c6bdea
  - treebank: no_bokmaal.current
    words: 4027
    licence: CC BY-SA 4.0
    credit: UD_Norwegian-Bokmaal of UD 2.16, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter; Tollersrud, Thea;
      Dale, Ingerid Løyning; Solberg, Per Erik; Kåsen, Andre
    parts:
    - dev
    sha256: 212798f2bd9f79fa38a1c666b3ae14657500b5c0e2b80cde8c50602fce73e8af
  - treebank: no_nynorsk.current
    words: 4016
    licence: CC BY-SA 4.0
    credit: UD_Norwegian-Nynorsk of UD 2.17, by Øvrelid, Lilja; Jørgensen, Fredrik; Hohle, Petter; Tollersrud, Thea;
      Dale, Ingerid Løyning; Solberg, Per Erik; Kåsen, Andre
    parts:
    - dev
    sha256: 7b13a2e4de797acbd95ab606d426529a47314d5f59e8141e0e0c175ecab1dc54
  - treebank: orv_rnc.current
    words: 4009
    licence: CC BY-SA 4.0
    credit: UD_Old_East_Slavic-RNC of UD 2.13/2.16, by Lyashevskaya, Olga; Sitchinava, Dmitri
    parts:
    - train
    - dev
    sha256: 4a71e6e9ef708f63a6b408cd8d1ef58aa871429f4c944909280d4da09080b90f
  - treebank: pcm_nsc.current
    words: 4009
    licence: CC BY-SA 4.0
    credit: UD_Naija-NSC of UD 2.17, by Caron, Bernard; Strickland, Emmett; Courtin, Marine; Gerdes, Kim; Guillaume,
      Bruno; Kahane, Sylvain; Ajede, Chika Kennedy; Onwuegbuzia, Emeka; Tella, Samson
    parts:
    - train
    - dev
    sha256: 92a93bc073525247695a162231bf51437432abf1e3eb3ce1ba71d4573c0bc091
  - treebank: pl_mpdt.current
    words: 4000
    licence: CC BY-SA 4.0
    credit: UD_Polish-MPDT of UD 2.17, by Tomaszek, Kamil; Wróblewska, Alina; Wieczorek, Aleksandra
    parts:
    - train
    - dev
    sha256: eac8178b33dda8a230ecd7dce07949469c303a0483075f2d78208af4b5efc815
  - treebank: pt_bosque.current
    words: 4021
    licence: CC BY-SA 4.0
    credit: UD_Portuguese-Bosque of UD 2.16, by Rademaker, Alexandre; Freitas, Cláudia; de Souza, Elvis; Silveira,
      Aline; Cavalcanti, Tatiana; Evelyn, Wograine; Rocha, Luisa; Soares-Bastos, Isabela; Bick, Eckhard; Chalub,
      Fabricio; Paulino-Passos, Guilherme; Real, Livy; de Paiva, Valeria; Zeman, Daniel; Popel, Martin; Mareček,
      David; Silveira, Natalia; Martins, André
    parts:
    - train
    - dev
    sha256: a8fb48f78ca6331acd6859f3abc6eb2f9f8aa6c1e854cd0be6067550a6410f01
  - treebank: pt_gsd.current
    words: 4011
    licence: CC BY-SA 4.0
    credit: UD_Portuguese-GSD of UD 2.16, by Rademaker, Alexandre; McDonald, Ryan; Nivre, Joakim; Zeman, Daniel;
      Chalub, Fabricio; Ramisch, Carlos; Belieni, Juan; Wille, Vanessa Berwanger; Pintucci, Rodrigo
    parts:
    - train
    - dev
    sha256: 548b67cba8070e9a4d9d2555e567b1a47d210e0d6775c79e0fba9fbed0b015ae
  - treebank: pt_petrogold.current
    words: 2430
    licence: CC BY-SA 4.0
    credit: UD_Portuguese-PetroGold of UD 2.16, by de Souza, Elvis; Freitas, Cláudia; Silveira, Aline; Cavalcanti,
      Tatiana; Castro, Maria Clara; Evelyn, Wograine
    parts:
    - dev
    sha256: 1b2f5e96e82ea2a73d189edfc1f07fbd82ce59f810b527fc991042728bb91128
  - treebank: pt_porttinari.current
    words: 3589
    licence: CC BY 4.0
    credit: UD_Portuguese-Porttinari of UD 2.18, by Duran, Magali Sanches; Lopes, Lucelene; Nunes, Maria das Graças
      Volpe; Pardo, Thiago Alexandre Salgueiro
    parts:
    - dev
    sha256: d6f695dc7ceeac9fff80682556ade9e56fa95f5c60f27b30e6f2d1342604c365
  - treebank: qaf_arabizi.current
    words: 4010
    licence: CC BY-SA 4.0
    credit: UD_Maghrebi_Arabic_French-Arabizi of UD 2.18, by Riabi, Arij; Essaidi, Farah; Fethi, Amal; Mahamdi,
      Menel; Seddah, Djamé
    parts:
    - train
    - dev
    sha256: 67b79618cf1c936a8f9baeec9300c91a27ecb9a1c24fb6c6e832e30ac2f02fbc
  - treebank: ro_nonstandard.current
    words: 4004
    licence: CC BY-SA 4.0
    credit: UD_Romanian-Nonstandard of UD 2.1/2.18, by Mărănduc, Cătălina; Perez, Cenel-Augusto; Bobicev, Victoria;
      Mititelu, Cătălin; Hociung, Florinel; Roșca, Valentin; Untilov, Roman; Rebeja, Petru
    parts:
    - train
    - dev
    sha256: 88ef05a5706a77c2fdf0f39ddfaca5ef5e55a84b522dbe6509da315485bd5299
  - treebank: ro_rrt.current
    words: 4023
    licence: CC BY-SA 4.0
    credit: UD_Romanian-RRT of UD 2.16, by Barbu Mititelu, Verginica; Irimia, Elena; Perez, Cenel-Augusto; Ion,
      Radu; Simionescu, Radu; Popel, Martin
    parts:
    - dev
    sha256: fa8207e5b278b07845c5acb2f130bd5ce3697391a303d6c47918c4fdde5be800
  - treebank: ro_simonero.current
    words: 4006
    licence: CC BY-SA 4.0
    credit: UD_Romanian-SiMoNERo of UD 2.16, by Mitrofan, Maria; Barbu Mititelu, Verginica
    parts:
    - dev
    sha256: 4bc0f5034c789334ff74076db489973c8cabe4021117ee2e4a22d4c30fbe4976
  - treebank: ru_gsd.current
    words: 4021
    licence: CC BY-SA 4.0
    credit: UD_Russian-GSD of UD 2.16, by McDonald, Ryan; Nikolaev, Vitaly; Lyashevskaya, Olga
    parts:
    - dev
    sha256: d56f3fa1b7f97983e9762b91f73c075e299e57384f0cea7eca8709e2ddd1515a
  - treebank: ru_poetry.current
    words: 4078
    licence: CC BY-SA 4.0
    credit: UD_Russian-Poetry of UD 2.16, by Lyashevskaya, Olga; Vlasova, Natalia; Sitchinava, Dmitri
    parts:
    - dev
    sha256: f3159ae94052acc567e7597cea7c71c6b7d64781df10bb8ffdf2189ac2a14e49
  - treebank: ru_taiga.current
    words: 4003
    licence: CC BY-SA 4.0
    credit: UD_Russian-Taiga of UD 2.7/2.16, by Lyashevskaya, Olga; Rudina, Olga; Vlasova, Natalia; Zhuravleva,
      Anna
    parts:
    - train
    - dev
    sha256: 8c0ea4a1bebe66a5cf68093fdda2e44ef30e165f3b3ff2e0374056e3f5ee69d4
  - treebank: sa_vedic.current
    words: 4001
    licence: CC BY-SA 4.0
    credit: UD_Sanskrit-Vedic of UD 2.13/2.18, by Scarlata, Salvatore; Ackermann, Elia; Hellwig, Oliver; Biagetti,
      Erica; Widmer, Paul; Sellmer, Sven
    parts:
    - train
    - dev
    sha256: 4714b038b634c4fc4ff0f37d2062ca55a21cede71bf0cf0d8b51320f8d7b6e24
  - treebank: sd_isra.current
    words: 4002
    licence: CC BY-SA 4.0
    credit: UD_Sindhi-Isra of UD 2.16, by Rahman, Mutee-u
    parts:
    - train
    - dev
    sha256: 51eab98a03bcf2a960c8e213bd47b3bd70786866309f41216261f2f148f4e46f
  - treebank: sl_ssj.current
    words: 4013
    licence: CC BY-SA 4.0
    credit: UD_Slovenian-SSJ of UD 2.18, by Dobrovoljc, Kaja; Erjavec, Tomaž; Krek, Simon
    parts:
    - dev
    sha256: b83cc10e56b9d7c06d8fa98b0c95c4355727259656b756e2f3c7a077a82b5f42
  - treebank: sl_sst.current
    words: 4034
    licence: CC BY-SA 4.0
    credit: UD_Slovenian-SST of UD 2.18, by Dobrovoljc, Kaja; Nivre, Joakim
    parts:
    - dev
    sha256: 5db0f4f02f5c24e801ba4e3cd7c8e82a2b891c55635a4b46faac97d2b059c139
  - treebank: sme_giella.current
    words: 4001
    licence: CC BY-SA 4.0
    credit: UD_North_Sami-Giella of UD 2.17, by Trosterud, Trond; Antonsen, Lene; Tyers, Francis
    parts:
    - train
    sha256: 4bc28cc74f92e1cb1188f9c4310561c83286dcd6d5baccad1ca76940e8112010
  - treebank: sr_set.current
    words: 4014
    licence: CC BY-SA 4.0
    credit: UD_Serbian-SET of UD 2.17, by Samardžić, Tanja; Ljubešić, Nikola
    parts:
    - dev
    sha256: dbb73235c37d1b584cda606b8f0e8ca38c8dbc98c3e3caf8d29d12e737115974
  - treebank: sv_talbanken.current
    words: 4009
    licence: CC BY-SA 4.0
    credit: UD_Swedish-Talbanken of UD 2.17, by Nivre, Joakim; Smith, Aaron; Norrman, Victor
    parts:
    - dev
    sha256: 560e367e06fe41a918941e0ca46a93ce600c524ab56ffebfcbbf6a21e3eabd78
  - treebank: th_tud.current
    words: 4010
    licence: CC BY-SA 4.0
    credit: UD_Thai-TUD of UD 2.17, by Sriwirote, Panyut; Leong, Wei Qi; Polpanumas, Charin; Thanyawong, Santhawat;
      Tjhi, William Chandra; Aroonmanakun, Wirote; Rutherford, Attapol T.; Jiamsundutsadee, Ratanon; Maitreenukul,
      Punyanuch
    parts:
    - train
    - dev
    sha256: f1aabbd297294d903d58ab370880988a1f0aeb180ec29393223b6611977f1b0f
  - treebank: tr_atis.current
    words: 4004
    licence: CC BY-SA 4.0
    credit: UD_Turkish-Atis of UD 2.16, by Köse, Mehmet; Yıldız, Olcay Taner
    parts:
    - train
    - dev
    sha256: 10b0f6e8e924de77e33d312a835fed4009fe97d44ff5df45e8a974e37af45812
  - treebank: tr_boun.current
    words: 4003
    licence: CC BY-SA 4.0
    credit: UD_Turkish-BOUN of UD 2.18, by Marşan, Büşra; Akkurt, Furkan; Türk, Utku; Atmaca, Furkan; Özateş, Şaziye
      Betül; Berk, Gözde; Bedir, Seyyit Talha; Köksal, Abdullatif; Öztürk Başaran, Balkız; Güngör, Tunga; Özgür,
      Arzucan
    parts:
    - dev
    sha256: 9bdb36cef370a80413d4ff5df81406cefbae1bdf9e56202bed56b2914c6cbb1b
  - treebank: tr_framenet.current
    words: 4005
    licence: CC BY-SA 4.0
    credit: UD_Turkish-FrameNet of UD 2.17, by Cesur, Neslihan; Kuzgun, Aslı; Yıldız, Olcay Taner; Marşan, Büşra;
      Kuyrukçu, Oğuzhan; Arıcan, Bilge Nas; Sanıyar, Ezgi; Kara, Neslihan; Özçelik, Merve
    parts:
    - train
    - dev
    sha256: 7b4e97add8395bb7d0153a640ede4466bb3cbbb867aa6bd97a1b56e128381386
  - treebank: tr_kenet.current
    words: 4007
    licence: CC BY-SA 4.0
    credit: UD_Turkish-Kenet of UD 2.16, by Kuzgun, Aslı; Cesur, Neslihan; Yıldız, Olcay Taner; Kuyrukçu, Oğuzhan;
      Yenice, Arife Betül; Arıcan, Bilge Nas; Sanıyar, Ezgi
    parts:
    - dev
    sha256: d9e9cb67a1c46a1b3f97ea82d2eac4c369139fbf45aeb5ca7857c5f2ec58c46a
  - treebank: tr_penn.current
    words: 4002
    licence: CC BY-SA 4.0
    credit: UD_Turkish-Penn of UD 2.17, by Cesur, Neslihan; Kuzgun, Aslı; Yıldız, Olcay Taner; Marşan, Büşra; Kara,
      Neslihan; Arıcan, Bilge Nas; Özçelik, Merve; Aslan, Deniz Baran
    parts:
    - dev
    sha256: d6235cf96fa55810d1a4bef57a7b53f08e7fb67a0c2de357c6b6015643b9395d
  - treebank: ug_udt.current
    words: 4002
    licence: CC BY-SA 4.0
    credit: UD_Uyghur-UDT of UD 2.18, by Eli, Marhaba; Zeman, Daniel; Tyers, Francis
    parts:
    - train
    - dev
    sha256: 852f8620ee7ec291059680724e26ac249634b42c0cea220d2cfdeb3f9b55e71b
  - treebank: uk_parlamint.current
    words: 4011
    licence: CC BY-SA 4.0
    credit: UD_Ukrainian-ParlaMint of UD 2.15/2.16, by Shvedova, Maria; Lukashevskyi, Arsenii
    parts:
    - train
    - dev
    sha256: 0e980186f7fe3b2a8e8bb3cecc1e1fbf61b5766318e0bf048bce63da471bd996
  - treebank: uz_uzudt.current
    words: 4007
    licence: CC BY-SA 4.0
    credit: UD_Uzbek-UzUDT of UD 2.17, by Matlatipov, Sanatbek; Kuriyozov, Elmurod
    parts:
    - train
    sha256: 92475ae23caa452a359167ddfd4144decd57dc5a6315069af815ac95506553c1
  - treebank: vi_vtb.current
    words: 4016
    licence: CC BY-SA 4.0
    credit: UD_Vietnamese-VTB of UD 2.17, by Nguyễn Thị, Lương; Hà Mỹ, Linh; Lê Hồng, Phương; Nguyễn Thị Minh, Huyền
    parts:
    - train
    - dev
    sha256: c6d279e1141afab4f3b4d7251c40ad58624bd590e710a85330b870570f98f1f6
  - treebank: yi_yitb.current
    words: 4008
    licence: CC BY-SA 4.0
    credit: UD_Yiddish-YiTB of UD 2.17, by Andrews, Kirk
    parts:
    - train
    - dev
    sha256: 133bbffd3755163cdc4eeb94a3cbb5aed5c7aec539641d47444fff457d296b31
  - treebank: zh_gsd.current
    words: 4003
    licence: CC BY-SA 4.0
    credit: UD_Chinese-GSD of UD 2.17, by Shen, Mo; McDonald, Ryan; Zeman, Daniel; Qi, Peng
    parts:
    - dev
    sha256: 565557dbeeef8378369f9c0c8d875d603d53ed8e0e9526fc7ef2081fe9dd8ecc
  - treebank: zh_gsdsimp.current
    words: 4000
    licence: CC BY-SA 4.0
    credit: UD_Chinese-GSDSimp of UD 2.16, by Qi, Peng; Yasuoka, Koichi
    parts:
    - dev
    sha256: e8c7afbe6d986f797ef8631ee2bb7dd748bc46b55861950c69cd4d1a0eefa939
dev_scores:
  LAS: 51.62
  UAS: 64.15
  UPOS: 80.27
  words: 11551
  measured_on: held-out sentences, gold words, predicted tags
footprint:
  psegmor: 75497472
  raw: 127926272
provenance:
  built_by: scripts/build-models --device torch-cpu xx
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
  tokenizer: UDPipe's GRU, trained on xx with spelling noise in PyTorch, for 8000 steps at size 24
  udpipe_tagger: kept from the earlier bundle xx, whose udpipe.model has SHA-256 7b655c1e8a97db3ddd767a8aa176d0f1e216b02191a4cc48241d2c1f8d8432d9
  second_stage:
    parts:
    - words
    dev_f1_without_and_with:
      words:
      - 96.75
      - 96.99
      sentences:
      - 91.48
      - 91.48
settings:
  preset: default
  epochs: 4
  kept_epoch: 4
  word_dropout: 1.0
  input_dropout: 0.2
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.5
  spelling_noise: 0.1
  letter_dropout: 0.1
  sentence_letter_dropout: 0.6
  min_count: 2
  max_vocabulary: 30000
  max_words: 6000
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 600
  word_size: 48
  affix_size: 80
  upos_size: 24
  xpos_size: 24
  feats_size: 32
  treebank_size: 24
  embedding_bits: 5
  treebank_dropout: 0.05
  encoder_layers: 0
  context_size: 192
  context_dropout: 0.2
  lstm_layers: 2
  lstm_units: 96
  own_tagger: true
  tagger_units: 96
  slots: 10
  distance_features: true
  move_units: 64
  label_units: 96
  monotonic: true
  attach_headless: true
  margin_loss: false
  exploration: 0.9
  aggressive: false
  patience: 3
  learning_rate: 0.007
  decay: true
  dropout: 0.15
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  device: torch-cpu
  second_stage_epochs: 2
seed: 1
files:
  confidence.json: 2918ad9e4f7b803e2582db65f855da7b2b1ccc227059c689665df4c7bae888c0
  encoder.npz: bab3e61385919e49bf11c8a24c0a25aa93aa1528d7e3f78f189b75815beaaf61
  labels.json.xz: 357b3eebc45cac808f88a8e7da1fe48b67d8893ebd3de544e7f87ef474aa7642
  lexicon.json.xz: f094a6cae3e1ad86dd3b0b6059ee0ef13f2c38ac0a24d6a14184790b876657f5
  marks.json: 8827f62fd0ea516ce796acde282b28644c77bc616bc6c51b138f1c2214476b50
  perceptrons.npz: 13444a7abaf480362394d59ebdbdcde04faf2ce16a15aa65107847b85a0e8684
  refiner.json.xz: 09a46e0f072cb7142224d0a1f98766053361ad405cfd6827e0493c1bbd4bd55f
  refiner.npz: d2d4a444e393cda4c656499e1c16a2f4330058e3b5482ce457a2d5ba9da01568
  seen.bin: 4f73973ef87d3ae81fe72871afa6eb3b9bdb00482cb5d181ca4d7455c4375d90
  tagger.npz: 29554920cd8a55aadfd1e4056a14580635dbf2077e0cbf044f157f29e1741f9b
  tags.json.xz: 22c0b50b7fdc41ded912de80bd1125514350c2849b5db9686b19b812bcd7646b
  udpipe.model: f6db86d63d00556178e7003e0e7f27398637c901933a5efae72bea74d67f290e
