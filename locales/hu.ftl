### Everything that Foxrook says, in Hungarian. No native speaker has read it.
### A name that a user chose never takes an ending: it is the subject, or stands after a colon.

## Grammar

language-name = Magyar
thousands-separator = { "\u00A0" }
decimal-separator = ,
list-and = { $text } és { $item }
list-or = { $text } vagy { $item }
list-or-else = { $text }, vagy { $item }
any-player = { $name }
    .subject = { $name }
    .number = singular
kind-of-a-side = { $side } { $look }
the-piece = { STARTS($piece, any: "a á e é i í o ó ö ő u ú ü ű") ->
        [yes] az
       *[other] a
    } { $piece }
the-square = { STARTS($square, any: "a e f i l m n o r s u x y") ->
        [yes] az
       *[other] a
    } { $square }
piece-disc = bábu

## The built-in games. Names that are not listed stay as they are in the rules file

player-first = Első
    .subject = az első játékos
    .number = singular
player-second = Második
    .subject = a második játékos
    .number = singular
player-foxes = Rókák
    .subject = a rókák
    .number = plural
player-rabbit = Nyúl
    .subject = a nyúl
    .number = singular
player-fox = Róka
    .subject = a róka
    .number = singular
player-hounds = Kutyák
    .subject = a kutyák
    .number = plural
player-white = Világos
    .subject = világos
    .number = singular
player-black = Sötét
    .subject = sötét
    .number = singular
player-upright = Álló
    .subject = az álló dominók
    .number = plural
player-flat = Fekvő
    .subject = a fekvő dominók
    .number = plural
player-toads = Varangyok
    .subject = a varangyok
    .number = plural
player-frogs = Békák
    .subject = a békák
    .number = plural
player-crosses = Iksz
    .subject = az iksz
    .number = singular
player-noughts = Kör
    .subject = a kör
    .number = singular
piece-fox = róka
piece-rabbit = nyúl
piece-hound = kutya
piece-king = király
piece-queen = vezér
piece-rook = bástya
piece-bishop = futó
piece-knight = huszár
piece-pawn = gyalog
piece-coin = érme
piece-toad = varangy
piece-frog = béka
piece-car = autó
piece-tile = dominó
piece-white = világos
piece-black = sötét
piece-upright = álló
piece-flat = fekvő
piece-chocolate = csokikocka
piece-petal = szirom
piece-pin = tekebábu
piece-head = fej
piece-tail = írás
piece-checker = korong
piece-cross = iksz
piece-nought = kör
piece-domino = dominó
piece-s = S
piece-o = O
piece-letter = betű
title-foxes = Rókák és a nyúl
about-foxes = A bábuk átlósan lépnek a fehér mezőkön, a rókák csak előre. A rókák nyernek, ha a nyúl nem tud lépni. A nyúl nyer, ha minden róka mögé kerül, ha eléri az első sort, vagy ha a rókák nem tudnak lépni.
title-two-rooks = Két bástya
about-two-rooks = Told bármelyik bástyát felfelé vagy jobbra, de a másikra nem léphetsz, és át sem ugorhatod. Aki utoljára lép, nyer.
title-fox-and-hounds = A róka és a kutyák
about-fox-and-hounds = Üldözés, amelyben az üldözött kezd. A kutyák átlósan előre lépnek, és be akarják keríteni a rókát. A róka bármelyik átlón léphet, és nyer, ha eléri az első sort.
title-one-rook = Egy bástya
about-one-rook = Told a bástyát felfelé vagy jobbra. Az nyer, aki a túlsó sarokba viszi.
title-wythoff = Wythoff vezére
about-wythoff = Told a vezért balra, lefelé vagy átlósan balra le. Az nyer, aki az a1 mezőre viszi.
title-coins = Ugráló érmék
about-coins = Lépj egy érmével lóugrásban, két mezőt balra vagy két mezőt lefelé. Egy mezőn több érme is állhat. Aki utoljára lép, nyer.
title-knight-trail = A huszár útja
about-knight-trail = Az első lépéssel bárhová letehető a huszár. Utána lóugrásban halad, de olyan mezőre nem léphet, ahol már járt. Aki utoljára lép, nyer.
title-bishops = Békés futók
about-bishops = Tegyél le egy futót úgy, hogy egyik futó se üsse. Aki az utolsót teszi le, nyer.
title-domineering = Dominózás
about-domineering = Az egyik játékos állítva, a másik fektetve teszi le a dominókat. Aki az utolsót teszi le, nyer.
title-toads-and-frogs = Varangyok és békák
about-toads-and-frogs = A varangyok jobbra, a békák balra haladnak: egyet lépnek, vagy átugranak egyet a másik fajtából. Aki utoljára lép, nyer.
title-dodgem = Dodzsem
about-dodgem = Az autók előre vagy oldalra lépnek, és a túlsó oldalon hagyják el a táblát. Az nyer, aki nem tud lépni, amikor ő következik: mert minden autója kiért, vagy mert a másik bezárta őket.
title-hexapawn = Hat gyalog
about-hexapawn = A gyalogok előre lépnek és átlósan ütnek. Érd el a túlsó sort, vagy érd el, hogy a másik ne tudjon lépni.
title-northcott = Northcott játéka
about-northcott = Told valamelyik bábudat az oszlopában fel vagy le, de a másik játékosét nem ugorhatod át. Aki utoljára lép, nyer.
title-dawson = Dawson sakkja
about-dawson = A gyalogok egy sor távolságra állnak egymással szemben, és az ütés kötelező. Aki utoljára lép, nyer.
title-breakthrough = Áttörés
about-breakthrough = A gyalogok egyenesen vagy átlósan előre lépnek, és átlósan ütnek. Az nyer, aki először éri el a túlsó sort.
title-nim = Nim
about-nim = Vegyél el akárhány érmét egy sorból. Aki az utolsót veszi el, nyer.
title-chomp = Mérgezett csoki
about-chomp = Egyél meg egy kockát, és vele mindent, ami fölötte és tőle jobbra van. Aki a mérgezett sarkot eszi meg, veszít.
title-daisy = A margaréta
about-daisy = A szirmok kört alkotnak, így a sor két vége szomszédos. Tépj le egyet vagy két szomszédosat. Aki az utolsót tépi le, nyer.
title-kayles = Tekebábuk
about-kayles = Dönts le egy bábut vagy két szomszédosat. Aki az utolsót dönti le, nyer.
title-turning-turtles = Érmefordítás
about-turning-turtles = Fordíts egy fejet írásra, és ha akarsz, fordíts meg tőle balra még egy érmét. Aki utoljára lép, nyer.
title-checker-runs = Korongsorok
about-checker-runs = Vegyél le egy sorból vagy oszlopból akárhány egymás melletti korongot. Aki az utolsót veszi le, nyer.
title-sliding-coins = Csúszó érmék
about-sliding-coins = Csúsztass egy érmét balra, de másik érmére nem léphetsz, és át sem ugorhatod. Aki utoljára lép, nyer.
title-tic-tac-toe = Kis amőba
about-tic-tac-toe = Az nyer, akinek három jele kerül egy vonalba. Ha a tábla megtelik, döntetlen.
title-notakto = Notakto
about-notakto = Mindkét játékos ikszet ír. Aki kirak hármat egy vonalban, veszít.
title-sos = SOS
about-sos = Írj S vagy O betűt egy üres mezőbe. Aki kirakja, hogy SOS, nyer. Ha a sor megtelik, döntetlen.
title-snort = Rossz szomszédok
about-snort = Tedd a bábudat olyan üres mezőre, amelynek nincs ellenséges oldalszomszédja. Aki utoljára lép, nyer.
title-cram = Szabad dominózás
about-cram = Tegyél le egy dominót állítva vagy fektetve. Aki az utolsót teszi le, nyer.
title-knights = Békés huszárok
about-knights = Tegyél le egy huszárt olyan üres mezőre, amelyet nem üt huszár. Aki utoljára lép, nyer.
title-kings = Békés királyok
about-kings = Tegyél le egy királyt olyan üres mezőre, amely nem érintkezik királlyal. Aki utoljára lép, nyer.
title-clobber = Kiütősdi
about-clobber = Lépj a bábuddal egy oldalszomszédos ellenséges bábura, és üsd le. Aki utoljára lép, nyer.
title-lewthwaite = Lewthwaite játéka
about-lewthwaite = Told egy bábudat fel, le vagy oldalra az üres mezőre. Aki utoljára lép, nyer.

## The rules in words

shade-light = fehér
shade-dark = sötét
squares-nowhere = egyik mező sem
squares-anywhere = bármelyik mező
squares-row = { $row }. sor
squares-column = „{ $column }” oszlop
squares-shaded = bármelyik { $shade } mező
squares-all-but = bármelyik mező, kivéve { $squares }
squares-one-of = { $squares }
squares-many = { $squares } vagy { $others } másik mező
tile-shape-single = egy mező
tile-shape-upright = két mező egymás fölött
tile-shape-flat = két mező egymás mellett
tile-shape-like = mezők ilyen alakban: { $example }
tile-shape-side-by-side = { $count } mező egymás mellett
tile-shape-stacked = { $count } mező egymás fölött
tile-shape-block = egy { $files } mező széles, { $ranks } mező magas téglalap
tile-shape-any-block = egy tetszőleges téglalap
tile-shape-square = egy tetszőleges méretű négyzet
tile-shape-run = egy sor vagy oszlop összefüggő darabja
tile-shape-row = egy teljes sor
tile-shape-column = egy teljes oszlop
tile-shape-line = { $count } mező egy vonalban
tile-shape-any-in-row = egy sor bármelyik { $count } mezője
tile-shape-any-in-column = egy oszlop bármelyik { $count } mezője
tile-shape-turned = { $shapes } (bárhogyan forgatva)
quantity-exactly = { $number }
quantity-either = { $least } vagy { $most }
quantity-between = { $least }–{ $most }
quantity-at-least = legalább { $least }
quantity-at-most = legfeljebb { $most }
quantity-odd = páratlan sok
quantity-even = páros sok
around-touching = vele érintkezve
around-beside = vele oldalszomszédosan
around-leap = tőle egy lépésre { $way }
around-in-line = vele egy vonalban { $way }
around-beyond = a tábla tőle { $upright } és { $sideways } eső negyedében
around-elsewhere = a tábla többi részén
counted-empty = üres mező
counted-pieces = bábu
counted-kind = { $piece }
need-none = { $area } nincs { $what }
need-count = { $area } { $count } { $what } van
way-named = { $name ->
        [up] felfelé
        [down] lefelé
        [left] balra
        [right] jobbra
        [up-left] balra fel
        [up-right] jobbra fel
        [down-left] balra le
       *[other] jobbra le
    }
way-far = { $squares } mezőt { $way }
way-bent = { $parts }
way-any = bármelyik irányba
way-diagonal = átlósan
way-orthogonal = sor vagy oszlop mentén
way-knight = lóugrásban
way-one-of = { $ways }
stride-one-square = egy mezőt { $way }
stride-one-leap = { $way }
stride-any-distance = akárhány mezőt { $way }
stride-squares = legfeljebb { $range } mezőt { $way }
stride-leaps = legfeljebb { $range } ugrással { $way }
stride-hop = { $way }, egy ellenséges bábut átugorva
stride-with = { $stride } ({ $extras })
extra-jumps = más bábuk fölött is
extra-jumps-all = bármi fölött
extra-nearest = csak a legközelebbi lehetséges mezőre
extra-farthest = csak a legtávolabbi lehetséges mezőre
extra-by = csak { $player-subject } lépéseként
extra-if = csak ha érkezéskor { $needs }
extra-takes-the-hopped = amelyet ezzel leüt
extra-may-take = leütve az ott álló ellenséges bábut
extra-only-takes = csak ütéskor
extra-exits = akár le is a tábláról
rule-one-shade = Csak a { $shade } mezőkön játszunk.
rule-holes = Itt nem állhat bábu: { $squares }.
rule-joined-files = A tábla bal és jobb széle összeér.
rule-joined-ranks = A tábla felső és alsó széle összeér.
rule-placement = Az első lépés előtt { $piece-count ->
        [alone] { the-piece }
       *[other] még egy { $piece }
    } felkerül a táblára. A helye { $squares } lehet, és { $player-subject } { $player-number ->
        [plural] választják
       *[other] választja
    } ki.
rule-turns = { CAPITAL($player-subject) } { $player-number ->
        [plural] kezdenek
       *[other] kezd
    }, utána felváltva lépnek a játékosok.
rule-own-drop = { CAPITAL($player-subject) } ezt { $player-number ->
        [plural] tehetik
       *[other] teheti
    } le: { $piece }. A helye { $place }.
rule-shared-drop = Bármelyik játékos leteheti ezt: { $piece }. A helye { $place }.
rule-own-moves = { CAPITAL(the-piece) } így lép: { $strides }.
rule-shared-moves = { CAPITAL(the-piece) } így lép: { $strides }. Bármelyik játékos léphet vele.
rule-own-removal = { CAPITAL($player-subject) } ezt { $player-number ->
        [plural] vehetik
       *[other] veheti
    } le: { $piece }. A helye { $place }.
rule-shared-removal = Bármelyik játékos leveheti ezt: { $piece }. A helye { $place }.
rule-also-removed = Vele együtt lekerül minden { $piece } { $area }.
rule-also-removed-up-to-gap = Vele együtt lekerül minden { $piece } { $area }, az első hézagig.
rule-own-flip = { CAPITAL($player-subject) } ezt { $player-number ->
        [plural] fordíthatják
       *[other] fordíthatja
    } meg: { $place }. Ami { $piece } volt, { $other } lesz, és viszont.
rule-shared-flip = Bármelyik játékos megfordíthatja ezt: { $place }. Ami { $piece } volt, { $other } lesz, és viszont.
rule-last-of-flip = Az utolsó mezőn (a legfelsők közül a jobb szélsőn) { $piece } kell, hogy legyen.
rule-rightmost-of-flip = A jobb szélső mezőn { $piece } kell, hogy legyen.
rule-stacks = Egy mezőn több { $piece } is állhat.
rule-one-from-a-stack = Mindegyik mezőn lennie kell belőle, és mindegyikről csak egy kerül le.
rule-trail = Az a mező, amelyet { the-piece } elhagy, végleg lezárul.
rule-path = Az a mező, amelyet { the-piece } elhagy, vagy amelyen áthalad, végleg lezárul.
rule-own-win = { CAPITAL($player-subject) } { $player-number ->
        [plural] nyernek
       *[other] nyer
    }, ha { $pattern }.
rule-shared-win = Az utoljára lépő játékos nyer, ha { $pattern }.
rule-own-loss = { CAPITAL($player-subject) } { $player-number ->
        [plural] veszítenek
       *[other] veszít
    }, ha { $pattern }.
rule-shared-loss = Az utoljára lépő játékos veszít, ha { $pattern }.
rule-script-forbids = A játék szkriptje további lépéseket is megtilthat.
rule-script-ends = A játék szkriptje befejezheti a játszmát, és megnevezheti a győztest.
rule-own-goals = { CAPITAL($player-subject) } { $player-number ->
        [plural] nyernek
       *[other] nyer
    }, ha { $piece-count ->
        [alone] { the-piece }
       *[other] egy { $piece }
    } { $aims }.
rule-shared-goals = Az utoljára lépő játékos nyer, ha { $piece-count ->
        [alone] { the-piece }
       *[other] egy { $piece }
    } { $aims }.
rule-must-take = Aki tud ütni, annak ütnie kell.
rule-may-pass = Szabad passzolni.
rule-stuck-loses = Aki nem tud lépni, amikor ő következik, az veszít.
rule-stuck-wins = Aki nem tud lépni, amikor ő következik, az nyer.
rule-stuck-draws = Döntetlen, ha a soron következő játékos nem tud lépni.
rule-stuck-favours = Ha a soron következő játékos nem tud lépni, { $player-subject } { $player-number ->
        [plural] nyernek
       *[other] nyer
    }.
rule-repetition = Döntetlen, ha ugyanaz az állás harmadszor is előfordul.
place-anywhere = { $shape }
place-if = { $place }, de csak ha { $needs }
place-apart = { $place }, amelyet nem üt másik { $piece }
place-among = { $place }, de csak itt: { $squares }
place-starting-among = { $place }, de csak innen kezdve: { $squares }
place-limited = { $place }, amíg { $supply } mezőt be nem töltenek
aim-reach = célba ér ({ $squares })
aim-behind = minden { $other } mögé kerül
aim-level = minden { $other } mellé vagy mögé kerül
pattern-piece = egy { $piece } { $aim }
pattern-fills = csupa { $piece } áll itt: { $shape }
pattern-partly-fills = { $least } { $piece } áll itt: { $shape }
pattern-spells = egy vonalban kiolvasható ez: { $word }
pattern-none-left = nem marad { $piece }
pattern-count = { $count } { $piece } van a táblán
winner-won = { CAPITAL($player-subject) } { $player-number ->
        [plural] nyertek
       *[other] nyert
    }
winner-drawn = Döntetlen
reason-repetition = háromszor fordult elő ugyanaz az állás
reason-reached = { the-piece } elérte { the-square } mezőt
reason-got-behind = { the-piece } minden { $other } mögé került
reason-formed = { $piece } áll ezeken a mezőkön: { $squares }
reason-spelt = kiolvasható ez: { $word } ({ $squares })
reason-counted = { $count ->
        [0] nem maradt { $piece }
       *[other] { $count } { $piece } van a táblán
    }
reason-script = így döntött a játék szkriptje
reason-poisoned = a másik játékosé lett a mérgezett darab
reason-losing-pattern = a másik játékos vesztő alakzatot rakott ki ({ $squares })
reason-all-gone = az utolsó bábu is elfogyott
reason-board-full = a tábla megtelt
reason-trapped = { the-piece } nem tud lépni
reason-no-pieces = { $player-subject } bábu nélkül { $player-number ->
        [plural] maradtak
       *[other] maradt
    }
reason-cannot-move = { $player-subject } nem { $player-number ->
        [plural] tudnak
       *[other] tud
    } lépni

## Why a step is illegal

illegal-game-over = A játéknak már vége
illegal-ambiguous = Add meg, melyik bábu kerül oda, például így: { $example }
illegal-off-board = { CAPITAL(the-square) } mező nincs a táblán
illegal-no-passing = Ebben a játékban nem lehet passzolni
illegal-must-take = Ha tudsz ütni, ütnöd kell, például így: { $example }
illegal-not-allowed = Ezt a lépést itt nem engedik a szabályok
illegal-wrong-start = { CAPITAL(the-piece) } innen indulhat: { $squares }
illegal-not-placed = Előbb { the-piece } kerül fel a táblára, ide: { $squares }
illegal-no-piece = { CAPITAL(the-square) } mezőn nincs bábu
illegal-not-yours = { CAPITAL($player-subject) } { $player-number ->
        [plural] következnek
       *[other] következik
    }: { the-square } mezőn álló { $piece } a másik játékosé
illegal-stands-still = { CAPITAL(the-piece) } ott marad, ahová letették
illegal-nothing-to-hop = { CAPITAL(the-piece) } csak ellenséges bábut ugorhat át
illegal-cannot-take = { CAPITAL(the-piece) } abba az irányba nem üthet
illegal-only-takes = { CAPITAL(the-piece) } abba az irányba csak ütéskor léphet
illegal-in-the-way = { CAPITAL(the-square) } mezőn álló { $piece } útban van
illegal-way-closed = { CAPITAL(the-square) } mezőnél le van zárva az út
illegal-nothing-to-take = { CAPITAL(the-square) } mezőn nincs mit leütni
illegal-same-square = A lépésnek másik mezőn kell végződnie
illegal-only-forward = { CAPITAL(the-piece) } csak előre léphet
illegal-wrong-way = { CAPITAL(the-piece) } csak így léphet: { $strides }
illegal-no-exit = { CAPITAL(the-piece) } nem hagyhatja el a táblát
illegal-no-exit-here = { CAPITAL(the-piece) } { the-square } mezőről nem hagyhatja el a táblát
illegal-closed = { CAPITAL(the-square) } mező le van zárva: már járt ott bábu
illegal-wrong-shade = Csak a { $shade } mezőkön játszunk
illegal-hole = { CAPITAL(the-square) } mezőn nem állhat bábu
illegal-no-drop = { CAPITAL($player-subject) } ilyen bábut nem { $player-number ->
        [plural] tehetnek
       *[other] tehet
    } le
illegal-drops-elsewhere = { CAPITAL(the-piece) } ide kerülhet: { $squares }
illegal-drops-not-there = { CAPITAL(the-piece) } nem kerülhet oda
illegal-wrong-shape = { CAPITAL(the-piece) } ennyit fed le: { $shapes }
illegal-no-supply = Nincs több letehető { $piece }
illegal-attacked = Egy másik { $piece } üti { the-square } mezőt
illegal-not-your-rule = Ezzel { $player-subject } nem { $player-number ->
        [plural] léphetnek
       *[other] léphet
    }: { $piece }
illegal-unmet = Ez csak akkor szabad, ha { $need }, itt viszont { $count } van
illegal-only-nearest = { CAPITAL(the-piece) } csak a legközelebbi lehetséges mezőre léphet
illegal-only-farthest = { CAPITAL(the-piece) } csak a legtávolabbi lehetséges mezőre léphet
illegal-no-removal = Ezt { $player-subject } nem { $player-number ->
        [plural] vehetik
       *[other] veheti
    } le: { $piece }
illegal-no-flip = Ezt { $player-subject } nem { $player-number ->
        [plural] fordíthatják
       *[other] fordíthatja
    } meg: { $piece }
illegal-other-kind = { CAPITAL(the-square) } mezőn álló { $piece } nem lehet része ennek a lépésnek
illegal-wrong-removal = Egy lépésben ennyit lehet levenni: { $shapes }
illegal-wrong-flip = Egy lépésben ennyit lehet megfordítani: { $shapes }
illegal-last-of-flip = Az utolsó mezőn ({ $square }) { $piece } kell, hogy legyen
illegal-by-script = Ezt a lépést tiltja a játék szkriptje
illegal-script-failed = A játék szkriptje hibát jelzett: { $error }
illegal-does-not-fit = Oda nem fér el
illegal-not-a-move = { $typed } nem lépés. Két mezőt írj be, például így: b1c2
illegal-too-long = Egy játszma legfeljebb { $moves } lépésből állhat, a változatok pedig { $nesting } szint mélyek lehetnek

## Results and values

summary-ended = { $winner }: { $reason }
summary-claimed = { $winner } a játszmalap szerint
summary-unfinished = Befejezetlen
forecast-drawn = döntetlen az eredmény
forecast-wins = { $player-subject } { $player-number ->
        [plural] nyernek
       *[other] nyer
    }
forecast-wins-in = { $player-subject } { $moves } lépésben { $player-number ->
        [plural] nyernek
       *[other] nyer
    }
forecast-no-escape = { $player-subject } { $player-number ->
        [plural] nyernek
       *[other] nyer
    }: minden lépés azonnal veszít
move-value-draws = döntetlen
move-value-wins = nyer
move-value-loses = veszít
move-value-wins-in = { $moves ->
        [0] azonnal nyer
       *[other] { $moves } lépésben nyer
    }
move-value-loses-in = { $moves ->
        [0] azonnal veszít
       *[other] { $moves } lépésben veszít
    }
solution-over = A játéknak már vége: { $reason }. { $winner }.
solution-drawn = Hibátlan játékkal döntetlen az eredmény{ $starts ->
        [1] { "" }
        [2] { " " }mindkét kezdőállásból
       *[other] { " " }minden kezdőállásból ({ $starts } van)
    }.
solution-won = Hibátlan játékkal { $forecast }{ $starts ->
        [1] { "" }
        [2] { " " }mindkét kezdőállásból
       *[other] { " " }minden kezdőállásból ({ $starts } van)
    }.
solution-chosen = Hibátlan játékkal { $shares }. A kezdőállást { $player-subject } { $player-number ->
        [plural] választják
       *[other] választja
    }, ezért { $forecast }.
solution-contested = Hibátlan játékkal { $shares }. Ha mindketten a lehető legjobban teszik fel a bábuikat, { $forecast }.
share-of = { $starts } kezdőállásból { $forecast }
progress-positions = { $positions } állás
letter-win = N
letter-draw = D
letter-loss = V

## Errors, advice and notes

problem-worded = { $text }
problem-illegal = { $illegal }
problem-needs-memory = ehhez körülbelül { $needed } memória kell, de csak { $limit } használható
problem-out-of-memory = ez nem fér el { $limit } memóriában
problem-hopeless = ez a tábla elérhetetlen. { $outlook } A --memory megadásával mégis megpróbáljuk
problem-too-big-but-for = { $error }. A legnagyobb kisebb tábla, amely várhatóan még megy: { $board }
outlook = A kisebb táblák alapján { $time } tartana.
outlook-board = A legnagyobb kisebb tábla, amely várhatóan hamar megvan: { $board }.
takes-hours = órákig
takes-days = nagyjából { $days } napig
takes-years = nagyjából { $years } évig
takes-ages = évmilliárdokig
problem-stopped = a számítás félbeszakadt
problem-unplayable = ezt az állást nem engedik a játék szabályai
problem-too-large = { $what } legfeljebb { $limit } lehet
problem-toml = ez nem érvényes TOML: { $cause }
problem-script = hiba a szkriptben: { $cause }
problem-in-position = { $problem }, ebben az állásban: `{ $position }`
problem-wrong-type = { $key } értéke csak { $expected } lehet
problem-no-answer = `{ $function }` válasza csak { $expected } lehet, de nem adott választ
problem-wrong-answer = `{ $function }` válasza csak { $expected } lehet, de ez volt: { $given }
problem-unusable-rules = ennek a játéknak a szabályai nem használhatók: { $cause }
advice-worded = { $text }
note-misnumbered = { $step } sorszáma { $written }, pedig a helyes sorszám { $due }
note-renumbered = { $step } sorszáma { $written }, pedig a helyes sorszám { $due }; ha ott új játszma kezdődik, zárd le az előzőt egy * jellel
note-labels = ez csak felirat a lépések előtt, ezért kimaradt: { $labels }
note-odd-tag = { $tag } { $oddity }, ezért megjegyzés lett belőle
note-legal-in-view = minden lépés szabályos lenne, ha { $view }
note-legal-in-game = minden lépés szabályos lenne ebben a játékban: { $game } ({ $name })
note-legal-in-both = minden lépés szabályos lenne ebben a játékban: { $game } ({ $name }), ha { $view }
file-kind-games = egy játszmafájl
file-kind-rules = egy szabályfájl
file-kind-script = egy szkript
expected-text = idézőjelbe tett szöveg
expected-number = { $least } és { $most } közötti egész szám
expected-one-of = { $words }
expected-pair = kételemű lista
expected-directions = irány vagy irányok listája
expected-section = kulcsok és értékek táblázata
expected-flag = true vagy false (idézőjel nélkül)
expected-truth = true vagy false
expected-truth-or-nothing = true, false vagy ()
expected-number-or-nothing = egész szám vagy ()
expected-winner-or-nothing = { $words } vagy semmi
expected-amount = egy szám, egy tartomány (például "1..3"), "odd" vagy "even"
oddity-unfinished = nem teljes címke
oddity-repeated = egy korábbi címkét ismétel
oddity-no-board = nem 1x1 és 26x26 közötti táblaméret
oddity-no-result = nem 1-0, 0-1, 1/2-1/2 vagy *
board-view-mirrored = a tábla bal és jobb oldalát felcserélnénk
board-view-turned = a táblát megfordítanánk
board-view-flipped = a tábla tetejét és alját felcserélnénk
place-in-text = { $line }. sor, { $column }. karakter
advice-did-you-mean = erre gondoltál: `{ $word }`?
advice-use-one-of = ezek közül választhatsz: { $known }
problem-no-such-game = nincs ilyen nevű beépített játék: { $name }
note-not-utf8 = a szöveg nem UTF-8 kódolású, ezért így olvastuk be: { $encoding }
problem-not-text = ez nem szövegfájl, vagy UTF-16 kódolású, de hiányzik az elejéről a BOM
advice-save-as-utf8 = mentsd egyszerű szövegként, UTF-8 kódolással
problem-undecodable = ez nem érvényes { $encoding } kódolású szöveg
advice-for-example = például { $example }
advice-straight-quotes = egyenes idézőjelet használj, "ilyet"
problem-wrong-choice = { $key } értéke nem lehet { $word }
problem-long-list = egy listának legfeljebb { $limit } eleme lehet
problem-directions-need-list = több irányt listában kell megadni
problem-tile-origin = a lap mindig lefedi azt a mezőt, amelyre leteszik
advice-leave-out-origin = hagyd el ezt: [0, 0]
problem-zero-vector = a [0, 0] vektor nem vezet sehová
advice-use-pass = ha a lépés semmit sem változtat, ezt írd: `pass = true`
problem-bad-vector = a vektor alakja [oszlopok, sorok]: két egész szám -{ $reach } és { $reach } között
problem-key-twice = { $key } kétszer szerepel
problem-unknown-key = ismeretlen kulcs: { $key }
problem-missing-key = hiányzik ez a kulcs: `{ $key }`
advice-add = írd be ezt: `{ $example }`
problem-needs-one-of = ide kell ezek egyike: { $keys }
problem-keys-clash = { $key } és `{ $main }` nem szerepelhet együtt
problem-kind-count = egy játékban legalább 1 és legfeljebb { $limit } bábufajta lehet
problem-key-of-the-game = `{ $key }` a játék kulcsa, nem a bábué
advice-move-key-up = tedd az első [piece.NÉV] sor fölé
problem-rules-clash = e szabály és egy korábbi szerint ugyanannak a lépésnek más az eredménye: az egyik leüti az átugrott bábut, a másik nem
advice-remove-one-rule = töröld az egyiket, vagy változtasd meg az irányait
problem-too-many-directions = egy bábufajta legfeljebb { $limit } irányba léphet
problem-stack-with-trail = `stack` és `trail` nem szerepelhet együtt: az elhagyott mezőn még maradhat bábu
problem-stack-with-captures = `stack` nem használható olyan játékban, ahol van ütés
problem-endless-stack = ezeket a bábukat vég nélkül le lehetne tenni és egymásra rakni
problem-stack-with-flips = egymásra rakható bábut nem lehet megfordítani
problem-pile-without-stack = a `pile` több bábut tesz egy mezőre, ez pedig csak egymásra rakható bábukkal lehetséges
problem-paths-clash = `trail = "path"` mellett két irány ugyanarra a mezőre vagy le a tábláról vezet, de más mezőket zár le
problem-not-a-shape = ez nem alakzat: { $text }
problem-turns-without-shape = a `turns` mellé `shape` is kell
problem-too-many-places = ezeknek az alakzatoknak több mint { $limit } helye van a táblán
problem-too-many-shapes = a fájl alakzatai túl sokan vannak vagy túl nagyok
problem-shape-fits-nowhere = `{ $kind }` egyik alakzata sehol sem fér el ekkora táblán: { $board }
problem-flip-into-itself = az `into` értéke egy másik bábufajta legyen
problem-counts-nothing = az `of` értéke egy bábufajta vagy "empty" legyen
problem-short-spell = a `spell` legalább két bábufajta listája legyen, például ["S", "O", "S"]
problem-idle-script = a szkriptben nincs olyan függvény, amelyet a szabályok meghívnának
problem-not-for-rules = a szabályfájl szkriptje nem használhatja ezt: `{ $name }`
problem-rules-script = a szabályok szkriptje hibát jelzett: { $error }
problem-no-such-image = ilyen forgatás vagy tükrözés nincs: { $name }
problem-image-needs-square = ehhez négyzet alakú tábla kell: { $name }; ez pedig { $board }
advice-give-supply = add meg a készletet a `supply` kulccsal
advice-one-way-only = hagyd meg csak az egyik irányt, adj meg `range` értéket, vagy használd ezt: `trail = true`
advice-shape-examples = alakzat például "2x3", "1..2x1", "square", "run", "row", "column", "line 3", "any 2 in row", vagy egy rajz, mint "XX/X."
advice-smaller-shapes = válassz kisebb táblát vagy kevesebb méretet
advice-rules-functions = írj egy `fn allows(pos, mv)` vagy `fn winner(pos)` függvényt
advice-same-parities = próbáld ezt: { $board }; ez a legnagyobb tábla, amelynek oldalai ugyanúgy párosak vagy páratlanok
problem-too-many-placements = legfeljebb { $placements } bábut lehet felhelyezni, és egy állásban legfeljebb { $pieces } lehet
problem-newer-format = ez a fájl újabb formátumú, mint amit a program ismer ({ $format })
advice-upgrade = a megnyitásához frissítsd a Foxrookot
problem-title-length = a játék neve legalább 1 és legfeljebb 80 karakter
problem-no-square-left = így egyetlen mező sem marad a táblán ({ $board })
problem-same-players = a két játékos neve nem lehet ugyanaz
problem-name-not-a-word = { $name } nem lehet név: a név egyetlen, legfeljebb { $limit } betűs szó
problem-name-reserved = { $name } nem lehet név: az állásokban vagy a lépésekben már jelent valamit
problem-never-on-board = ez a bábu soha nem kerül a táblára: { $kind }
advice-give-start = adj meg hozzá `start`, `place` vagy `drop` kulcsot
problem-no-playable-square = { $key } egyetlen használható mezőt sem ad meg a táblán ({ $board })
problem-move-not-legal = ez a lépés ebben az állásban nem szabályos
problem-mover-twice = az állás kétszer mondja meg, ki következik
problem-not-a-square = { $text } nem mező
advice-position-example = egy állás így néz ki: `rook a1 a2; First to move`
problem-empty-position = az állás üres
advice-name-pieces = add meg a bábukat, vagy azt, hogy ki következik
problem-off-board = { CAPITAL(the-square) } mező nincs a táblán ({ $board })
problem-hole = ebben a játékban { the-square } mezőn nem állhat bábu
problem-shared-square = { the-square } mezőn nem állhat két bábu
problem-too-many-pieces = egy állásban legfeljebb { $limit } bábu lehet
problem-no-such-player = ebben a játékban nincs ilyen játékos: { $name }
problem-no-such-piece = ebben a játékban nincs ilyen bábu: { $name }
problem-board-limits = a táblának legalább 1 és legfeljebb { $limit } oszlopa és sora lehet
problem-not-a-board = { $text } nem táblaméret
advice-board-example = így add meg: OSZLOPOKxSOROK, például 8x8
problem-too-many-starts = túl sokféleképpen lehet feltenni a bábukat: legfeljebb { $limit } kezdőállás lehet, zsúfolt táblán még kevesebb
advice-fewer-squares = adj meg kevesebb mezőt, vagy használd a `start` kulcsot
problem-no-room-to-place = a táblán ({ $board }) nincs üres mező ennek a bábunak: { $name }
problem-misplaced-except = az `except` csak egyszer, két mezőlista között állhat
problem-names-no-squares = { $term } nem jelöl mezőket
problem-no-squares-named = itt mezőket kell megadni
advice-squares-example = például `c3`, `a1:h2`, `top` vagy `all except a1`
problem-needs-number = `{ $word }` után egy nullától különböző szám kell
advice-line-numbers = `{ $word } 2` a második, `{ $word } -1` pedig az utolsó
problem-open-comment = ez a megjegyzés nincs lezárva
advice-close-comment = zárd le ezzel: { "}" }
note-unquoted-tag = ebben a címkében nincs idézőjelben az érték: { $tag }
problem-too-many-tags = egy játszmának legfeljebb { $limit } címkéje lehet
note-guessed-start = a játszmából nem derül ki, honnan indul { the-piece }, ezért { the-square } mezőre került
problem-open-variation = ez a változat nincs lezárva
advice-close-variation = zárd le ezzel: )
problem-too-many-moves = egy játszma legfeljebb { $limit } lépésből állhat
problem-must-follow-move = ez csak lépés után állhat
problem-too-deep = a változatok legfeljebb { $limit } szint mélyek lehetnek
problem-empty-variation = ebben a változatban nincs lépés
advice-use-braces = a megjegyzést tedd { "{" }kapcsos zárójelbe{ "}" }
problem-stray-bracket = ez a zárójel nem zár le változatot
problem-half-a-move = `{ $last }` nem lépés: hiányzik a második mező
advice-move-example = egy lépés így néz ki: b1-c2
note-kept-as-comment = { $text } megjegyzés lett, nem lépés
problem-no-game = ebben a szövegben nincs játszma
advice-game-example = a játszma lépések sorozata, például b1-c2 e8-d7
note-unknown-game = a Game címkében álló { $name } nem beépített játék, ezért ezt a játékot választottuk: { $game }
note-mostly-illegal = a játszma nem nevezi meg a játékot, és a legtöbb lépése szabálytalan ebben: { $game }. Talán másik játékról van szó?
note-no-moves = ebben a játszmában nincs lépés
problem-too-many-rules = egy fájlban legfeljebb { $limit } különböző szabály és tábla szerepelhet
note-two-results = a Result címke szerint az eredmény { $tagged }, a lépések végén viszont ez áll: { $written }
note-words-before-move = { $text } megjegyzés lett, ami pedig utána áll, az lépés
advice-cyrillic = a benne lévő `{ $letter }` cirill betű: a mezőket latin betűkkel írd
advice-letter-for-digit = betű áll benne számjegy helyett. Erre gondoltál: { $mended }?
advice-numbered-squares = a számozott mezőket nem lehet beolvasni: add meg a betűjüket és a sorukat, például b1-c2
advice-move-or-remark = egy lépés így néz ki: b1-c2; a megjegyzést tedd { "{" }kapcsos zárójelbe{ "}" }
problem-not-a-move = { $text } nem lépés
problem-open-tag = ez a címke nem teljes
advice-tag-example = egy címke így néz ki: [Game "foxes"]
problem-bad-rules-tag = a Rules címkében egyetlen idézőjeles TOML-szövegnek kell állnia
problem-too-long-to-write = a kiírt szöveg hosszabb lenne, mint { $limit }, így a Foxrook nem tudná visszaolvasni
offer-mirrored = Lejátszás tükrözve
offer-turned = Lejátszás megfordítva
offer-as-game = Lejátszás így: { $game }
problem-animation-too-long = egy animáció legfeljebb { $limit } lépésből állhat
problem-animation-failed = nem sikerült elkészíteni az animációt: { $error }
problem-signature = így írd: fn { $function }({ $arguments })
problem-closure-clash = a névtelen függvény azt a változót használja, amelynek a metódusa meghívta: készíts róla másolatot a `let` szóval
problem-script-too-slow = a szkript túl sokáig futott: több mint { $limit } műveletet végzett
problem-value-too-large = a szkriptben egy érték túl nagyra nőtt: több mint { $limit } eleme van
problem-calls-too-deep = a szkript hívásai több mint { $limit } szint mélyre mentek
advice-missing-value = az első lépés előtt `pos.last` értéke (), és ugyanez a `from` vagy a `to` is, ha a lépésnek nincs ilyen mezője
problem-no-sleep = a szkript nem várakozhat
problem-number-against-text = szám nem hasonlítható össze ezzel a szöveggel: { $text }; az oszlopokat és a sorokat 1-től számozzuk
problem-after-illegal = az `after` csak olyan lépést fogad el, amely abban az állásban szabályos
advice-count-from-one = az oszlopokat és a sorokat 1-től számozzuk
advice-switch-on-name = a mező `name` tulajdonságát vizsgáld
problem-switch-on-number = { $subject } nem szöveg, ezért egyik eset sem illeszkedhet rá
problem-script-not-started = nem sikerült elindítani a szkriptet: { $error }
problem-nothing-to-check = a szkriptben nincs mit ellenőrizni
advice-write-a-function = írj egy fn allows(pos, mv), fn losing(pos) vagy fn grundy(pos) függvényt
problem-no-grundy-values = ebben a játékban nincsenek Grundy-számok
advice-grundy-needs = ehhez gazdátlan bábuk kellenek, célok és passz nélkül, és `stuck = "loses"`
problem-claims-nothing = a szkript minden állásra () választ ad, tehát semmit sem állít
advice-end-with-answer = a függvény végén a válasz álljon, ne utasítás
problem-no-player = a szkript nem mondja meg, kinek a stratégiája
problem-nothing-left = ebben az állásban vége a játéknak, így nincs ellenőrizhető lépés
problem-no-start-accepted = a `starts` egyik kezdőállást sem fogadja el, így nincs mit ellenőrizni
problem-work-failed = nem sikerült befejezni a számítást
problem-worker-failed = a böngésző nem tudta elvégezni a számítást: { $cause }
problem-worker-died = a böngésző nem tudta elvégezni a számítást: talán elfogyott a memória

## Checking a strategy or a claim

finding-proved = Bebizonyítva{ $scope }: ha { $player-subject } { $player-number ->
        [plural] követik
       *[other] követi
    } a stratégiát, az eredmény mindig { $aim }.
finding-incomplete = Hiányos{ $scope }: { $player-subject } számára a stratégia követésével elérhető a { $aim }, de nem mindegy, hogyan.
finding-refuted = Megcáfolva: { $player-subject } számára a stratégia követésével nem érhető el a { $aim } ebből az állásból: „{ $position }”.
finding-checked = Megvizsgáltunk { $starts } kezdőállást és { $positions } olyan állást, amelyben az ellenfél következik.
finding-fails-at-once = Már ebben az állásban { $end }: „{ $position }”.
finding-failing-line = Az egyik legrövidebb ellenpélda: { $line } (kezdőállás: „{ $position }”). Ezután { $end }.
finding-now = Most { $end }.
finding-too-big-to-mark = A játék túl nagy a gyors megoldáshoz, ezért egyik lépés sincs hibásnak jelölve.
finding-hopeless = Ebből a kezdőállásból hibátlan játék ellen semmilyen stratégiával nem érhető el { $stake }.
finding-slip = Ez a lépés követi a stratégiát, mégis elvész vele { $stake }: { $step }.
finding-slip-here = Ez követi a stratégiát, mégis elvész vele { $stake }.
finding-claim-holds = Bebizonyítva{ $scope }: az állítás minden vizsgált állásban igaz. Ez { $positions } állás{ $coverage }.
finding-claim-fails = Megcáfolva{ $scope }: az állítás { $wrong } állásban hamis. Megvizsgálva { $positions } állás{ $coverage }.
finding-nearest = Közülük ez van a legközelebb a játék végéhez: „{ $position }”. { $mismatch }
scope-whole = { "" }
scope-position = { " " }(ebből az állásból: „{ $position }”)
scope-starts = { " " }({ $starts } kezdőállás közül { $checked } esetén)
coverage-all = { "" }
coverage-part = , összesen { $all } közül
target-win = győzelem
target-win-or-draw = győzelem vagy döntetlen
stake-win = a győzelem
stake-draw = a döntetlen
bad-end-repeats = ismétlődik egy állás, így a játék örökké tarthat
bad-end-lost = a játék elveszett: { $reason }
bad-end-no-move = a stratégia egyetlen lépést sem enged
mismatch-can-win = Az állítás szerint a soron következő játékos veszít, pedig nyerhet.
mismatch-can-draw = Az állítás szerint a soron következő játékos veszít, pedig döntetlent érhet el.
mismatch-loses = Az állítás szerint a soron következő játékos nem veszít, pedig veszít.
mismatch-grundy = Az állítás szerint a Grundy-szám { $claimed }, pedig { $truth }.
mismatch-no-grundy = Az állítás szerint a Grundy-szám { $claimed }, pedig nincs ilyen, mert a játék örökké tarthat.

## Explaining a game

answer-never-loses = Legjobb játékkal döntetlen. Ezzel a szabállyal { $player-subject } nem { $player-number ->
        [plural] veszíthetnek
       *[singular] veszíthet
    }.
answer-unknown = A játék túl nagy ahhoz, hogy itt megoldjuk, ezért a győztes nem ismert.
rule-placing = { $starts ->
        [one] Így tedd fel a bábukat: „{ $position }”.
       *[other] Úgy tedd fel a bábuidat, hogy a { $starts } jó kezdőállás egyike jöjjön létre, például ez: „{ $position }”.
    }
rule-opening = először { $deed }. Azután { $rule }
rule-win-at-once = nyerj azonnal, ha tudsz. Különben { $rule }
rule-play-safe = nézd meg, egyetlen lépés ment-e meg az azonnali vereségtől, és tedd meg azt. Ha több is van, { $rule }
rule-any-move = lépj, amit csak akarsz
rule-mirror = minden lépésre ez a válasz: { $image }
rule-mirror-swapped = minden lépésre ez a válasz, a másik fajta bábuval: { $image }
rule-halves = az első lépésre úgy felelj, hogy két egyforma fél maradjon, amelyeket egy lépés sem köt össze. Azután az egyik félben tett lépésre a másikban felelj ugyanazzal
rule-copy = minden lépést ismételj meg egy másik bábuval: ugyanarra és ugyanannyit lépj
rule-pairing-piece = mindig a pár másik mezőjére lépj, a kép szerint
rule-pairing-gap = mindig azzal a bábuval lépj, amely a kép szerint egy párban van az üres mezővel
rule-pairing-answer = annak a párnak a másik mezőjén felelj, amelyet az ellenfél éppen használt, vagy ha ez nem megy, bárhol
rule-formula = mindig úgy lépj, hogy utána ez legyen igaz: { $condition }
rule-formula-shrinking = mindig úgy lépj, hogy utána ez legyen igaz: { $condition }. Közben csak csökkentened szabad
rule-formula-by-copying = mindig úgy lépj, hogy utána ez legyen igaz: { $condition }. Ehhez elég az ellenfél lépését a másik bábuval megismételni
rule-book = keresd meg az állást a képek között{ $turned ->
        [yes] { " " }(ha kell, elforgatva vagy tükrözve)
       *[no] { "" }
    }, és tedd meg a megjelölt lépést
rule-formations = keresd meg a bábuid alakzatát a képek között, és kövesd a zöld nyilat
rule-exceptions = { $rule }, de ha { the-piece } egy „{ $letter }” jelen áll, akkor a jellel azonos színűt
rule-reading = A kép a leghátsó bábud vonalánál kezdődik{ $colours ->
        [mirror] . Ha ez a 2., a 4. vagy más páros vonal, tükrözve olvasd
        [even] , vagy eggyel előbb, ha az páros vonal
        [even-or-mirror] , vagy eggyel előbb, ha az páros vonal. A tükörképére is érvényes
        [either] , és a tükörképére is érvényes
       *[plain] { "" }
    }.
deed-put = tedd le { the-piece } bábut ide: { $squares }
deed-go = lépj így: { $from }-{ $to }
deed-exit = lépj le a tábláról innen: { $from }
deed-remove = vedd el ezt: { $squares }
deed-remove-with-more = vedd el ezt, és ami vele megy: { $squares } (összesen { $pieces })
deed-flip = fordítsd meg ezt: { $squares }
deed-pass = passzolj
image-left-right = a tükörképe a függőleges középvonalra
image-up-down = a tükörképe a vízszintes középvonalra
image-half-turn = a tükörképe a tábla középpontjára
image-diagonal = a tükörképe az a1-ből induló átlóra
image-other-diagonal = a tükörképe a bal felső sarokból induló átlóra
image-opposite = ugyanaz a lépés a gyűrű átellenes oldalán
image-shift-across = ugyanaz a lépés a tábla másik, bal vagy jobb felén
image-shift-up = ugyanaz a lépés a tábla másik, alsó vagy felső felén
image-shift-both = ugyanaz a lépés a tábla átellenes negyedében
edge-top = felső
edge-right = jobb
edge-left = bal
edge-bottom = alsó
both-of-a-kind = a két { $piece }
both-pieces = a két bábu
term-touch = { $both } oldalszomszédos
term-diagonal = { $both } egy átlón áll
term-marked = { $piece-count ->
        [alone] { the-piece }
       *[other] minden { $piece }
    } megjelölt mezőn áll
numbers-total = a bábuk ({ $piece }) száma
numbers-apart = a két bábu oszlopokban és sorokban mért távolságai
numbers-apart-in-line = a két bábu távolsága
numbers-distances = { $piece-count ->
        [alone] { the-piece }
       *[other] a bábuk ({ $piece })
    } { $amount ->
        [single] távolsága
       *[several] távolságai
    } a tábla { $edges } szélétől
numbers-lines = { $amount ->
        [single] { the-piece }
       *[several] a bábuk ({ $piece })
    } { $line ->
        [row] sorának
       *[column] oszlopának
    } { $amount ->
        [single] sorszáma
       *[several] sorszámai
    }
numbers-counts = a bábuk ({ $piece }) { $line ->
        [row] soronkénti
       *[column] oszloponkénti
    } darabszámai
numbers-gaps = a bábuk közötti hézagok { $line ->
        [row] a sorokban
       *[column] az oszlopokban
    }
numbers-alternate-gaps = az 1. és 2., a 3. és 4. stb. bábu közötti hézagok (a tábla { $edge } széle felé haladva; a hiányzó utolsó bábut a szél pótolja)
numbers-values = a bábuk ({ $piece }) mezőihez a képen írt számok
property-equal = { $numbers } egyenlők
property-sum = { $numbers }{ $amount ->
        [single] { "" }
       *[several] { " " }összesen
    } { $sum }
property-parity = { $numbers }{ $amount ->
        [single] { "" }
       *[several] { " " }összeadva
    } { $remainder ->
        [0] páros
       *[other] páratlan
    }
property-multiple = { $numbers }{ $amount ->
        [single] { "" }
       *[several] { " " }összeadva
    } { $divisor } többszöröse
property-remainder = { $numbers }{ $amount ->
        [single] { "" }
       *[several] { " " }összeadva
    } { $remainder } maradékot ad, ha az osztó { $divisor }
property-parities = { $numbers } mind { $remainder ->
        [0] párosak
       *[other] páratlanok
    }
property-multiples = { $numbers } mind { $divisor } többszörösei
property-paired = { $numbers } a nullákat elhagyva egyenlő párokba állíthatók
property-spread = { $numbers } közül a legnagyobb és a legkisebb különbsége { $spread }
property-power-of-two = { $numbers }{ $amount ->
        [single] { "" }
       *[several] { " " }összeadva
    } { $less ->
        [0] kettőhatvány (1, 2, 4, 8…)
       *[other] eggyel kisebb egy kettőhatványnál (0, 1, 3, 7…)
    }
with-its-numbers = { $condition }: { $numbers }
step-that-takes = { $step }, { $pieces } bábu
property-nim-sum = { $numbers } nim-összege 0
property-misere-nim-sum = { $numbers } nim-összege 0 (illetve 1, ha már egyik sem nagyobb 1-nél)
property-nim-sum-of-remainders = { $numbers } maradékainak nim-összege 0, ha az osztó { $divisor }
because-opening = a szabály kezdőlépése
because-wins-at-once = azonnal nyer
because-only-move = az egyetlen lépés
because-only-safe-move = az egyetlen lépés, amely nem veszít azonnal
because-picture = { $number }. kép
because-any-move = bármelyik lépés jó
because-mirror = tükrözd a lépést
because-shift = ugyanaz a lépés a túloldalon
because-halves = maradjon két egyforma fél
because-copy = ismételd meg a lépést
because-pairing = maradj a páron belül
because-formula = most { $condition }
example-begins = A szabályt követi: { $player-subject }. A többi lépés véletlen.
example-by-the-rule = { $player }: { $step } ({ $reason })
example-by-the-opponent = { $player }: { $step }
figure-pairs = A párok.
figure-table = A szabályhoz tartozó kép.
figure-marks = A megjelölt mezőkön + áll.
figure-one-game = Egy lehetséges játszma, { $moves } lépéssel.
figure-exception = { $caption }; ha { the-piece } helye { $squares }, akkor { $deed }
why-it-works = Miért működik?
why-fixed-length = Bárhogy játszanak, a játék pontosan { $moves } lépésig tart. Így eleve eldőlt, ki lép utoljára.
why-fixed-parity = Bárhogy játszanak, a játék { $remainder ->
        [0] páros
       *[other] páratlan
    } számú lépésig tart. Így eleve eldőlt, ki lép utoljára.
each-game-ends-well = { $goal ->
        [draw] e játszmák egyikét sem veszíted el
       *[win] e játszmák mindegyikét megnyered
    }
why-any-move = Minden folytatást végignéztünk, és { each-game-ends-well }.
why-mirror-argued = Az ellenfél minden lépése előtt a még játékban lévő mezők ugyanolyanok, mint a képük. Ha tehát egy lépés megtehető, akkor a képe is, és egy lépés sem akadályozza a saját képét. Így mindig van válaszod. Minden lépés mezőket használ el, ezért a játék véget ér, mégpedig akkor, amikor az ellenfél következik.
why-mirror-tried = A válaszod egyformán tartja a két oldalt, így mindig az ellenfélnek kell újat próbálnia. A válasz minden védekezés ellen szabályos, és { each-game-ends-well }.
why-halves = Minden első lépésre van válasz, amely két ilyen felet hagy. Ezután egy lépés két összetartozó mező közül csak az egyiket érinti, így ugyanaz a lépés a másik félben még megtehető, és újra egyformává teszi a feleket. Mindig van válaszod, és a mezők akkor fogynak el, amikor az ellenfél következik.
why-pairing-argued = A lépésed befejez egy párt, így az ellenfélnek újat kell megkezdenie, és annak a másik mezője még a tiéd lehet. Pár nélküli mezőre sosem juthat el, mert az odavezető út megmutatná, hogyan lehetne több mezőt párba állítani, ez pedig lehetetlen. Így mindig van válaszod, és a mezők akkor fogynak el, amikor az ellenfél következik.
why-pairing-tried = Az ellenfél megkezd egy párt, te pedig befejezed. Ez minden védekezés ellen szabályos, és { each-game-ends-well }.
why-formula = Nevezzünk egy állást jónak, ha { $condition }. Amíg követed a szabályt, az ellenfél bármely lépése után újra jó állásba léphetsz, és { each-game-ends-well }.
why-formula-example = Ha például az ellenfél lépése előtt { $before } volt, utána pedig { $spoilt }, ami nem jó, akkor a válaszod után { $mended } lesz.
why-blocking = Minden alakzat, amellyel az ellenfél nyerhetne, tartalmaz egy teljes párt. Egy pár mindkét mezőjét sosem kapja meg, mert amint elfoglalja az egyiket, te elfoglalod a másikat. Így egyetlen alakzatot sem tud befejezni.
why-book = Bármit felel az ellenfél, egy kép lépése újra a képek egyikéhez vezet ({ $pictures } van), vagy olyan álláshoz, amelyhez nem kell kép. Így sosem maradsz tanács nélkül, és { each-game-ends-well }.
what-a-nim-sum-is = A nim-összeghez írd fel mindegyik számot különböző kettőhatványok összegeként, és az egyenlő hatványokat húzd ki párosával. A maradék összege a nim-összeg: 3 = 2 + 1 és 6 = 4 + 2 esetén 5. Ha egyetlen szám megváltozik, a nim-összeg is mindig megváltozik.
what-is-proved = Mi van bizonyítva?
proved-by-argument = Bizonyítva a(z) { $board } táblán magukból a lépésekből, az állások végignézése nélkül.
proved-by-trying = Bizonyítva a(z) { $board } táblán minden védekezés ellen: { $positions } állás, amelyben az ellenfél lép.
proved-from = A bizonyítás ebből az állásból indul: „{ $position }”.
proved-on-boards = Ugyanez a szabály bizonyított minden kipróbált táblán{ $family }: { $boards } tábla, { $smallest } és { $largest } között{ $own ->
        [pairs] , mindegyiken saját párokkal
        [opening] , mindegyiken saját kezdőlépéssel
        [player] , annak a játékosnak, aki először tud jó állásba lépni
       *[nothing] { "" }
    }.
fails-on-narrow-boards = Ezeknek minden oldala legalább { $side }: néhány kisebb táblán a szabály nem működik.
brief-book = Elég hozzá { $pictures } kép. A „Hogyan nyerj?” megmutatja.
brief-pairing = A mezők párba állíthatók úgy, hogy minden lépésre legyen válasz. A párokat a „Hogyan nyerj?” mutatja.
brief-table = A mezőkre írt jelek vagy számok megadják a lépést. A „Hogyan nyerj?” megmutatja őket.
family-all = { "" }
family-even-length = , amely páros hosszú
family-odd-length = , amely páratlan hosszú
family-some-side-even = , amelynek van páros oldala
family-some-side-odd = , amelynek van páratlan oldala
family-even-files = , amelynek páros számú oszlopa van
family-odd-files = , amelynek páratlan számú oszlopa van
family-even-ranks = , amelynek páros számú sora van
family-odd-ranks = , amelynek páratlan számú sora van
family-mixed = , amelynek egyik oldala páros, a másik páratlan
family-both-even = , amelynek mindkét oldala páros
family-both-odd = , amelynek mindkét oldala páratlan
family-even-by-odd = , amely páros széles és páratlan magas
family-odd-by-even = , amely páratlan széles és páros magas
family-square = , amely négyzet alakú
family-even-square = , amely páros oldalú négyzet
family-odd-square = , amely páratlan oldalú négyzet
no-short-rule = Nem találtunk rövid szabályt.
what-was-tried = Mit próbáltunk?
ideas-tried = Tetszőleges lépést, szimmetriákat, párosításokat, rövid képleteket, és megoldott játékban egy rövid képeskönyvet. Ezek jutottak a legmesszebbre:
miss-after = { $player }: „{ $rule }” Ezek után: { $line }, { $end }.
miss-at-once = { $player }: „{ $rule }” Már a kezdőállásban { $end }.
miss-unsettled = { $player }: „{ $rule }” Nem találtunk ellenpéldát, de túl sok a védekezés ahhoz, hogy mindet kipróbáljuk. Nincs bizonyítva.
losing-positions-all = Szimmetriától eltekintve ezekben az állásokban veszít a lépő fél ({ $positions } állás):
losing-positions-some = Szimmetriától eltekintve { $positions } állásban veszít a lépő fél. Ez a { $shown } van a legközelebb a kezdéshez:
losing-positions-first = Szimmetriától eltekintve ez az első { $shown } állás, amelyben a lépő fél veszít:

## Learning and teaching

tab-learn = Tanulás
rung-name-win-in-one = Nyerés egy lépésben
rung-name-short-wins = Rövid nyerések
rung-name-only-move = Az egyetlen lépés
rung-name-the-rule = Találd meg a szabályt
rung-name-the-pictures = A képeskönyv
rung-name-beat-fair = Ellenfél: közepes
rung-name-beat-strong = Ellenfél: erős
rung-name-beat-perfect = Ellenfél: hibátlan
rung-name-trap-the-rabbit = Kerítsd be a nyulat
rung-name-close-the-net = Húzd össze a hálót
rung-name-tiny-boards = Apró táblák
rung-name-larger-boards = Nagyobb táblák
rung-name-homework = Házi feladat
rung-is-done = kész
place-in-a-rung = { $rung }{ $all ->
        [one] { "" }
       *[other] , { $number }/{ $all }
    }
exercise-number = { $number }. feladat
making-exercises = Feladatok készítése
no-exercises = Ebben a játékban nincs olyan állás, amelyben érdemes lenne a nyerést keresni. Próbálj nagyobb táblát.
no-exercises-because = Ehhez a táblához nincs feladat: { $error }. Próbálj kisebbet.
to-move-and-win = { CAPITAL($player-subject) } { $player-number ->
        [plural] lépnek és nyernek
       *[other] lép és nyer
    }
to-move-and-draw = { CAPITAL($player-subject) } { $player-number ->
        [plural] lépnek, és tartják
       *[other] lép, és tartja
    } a döntetlent
win-as = Nyerj! Te vagy: { $player }
do-not-lose-as = Ne veszíts! Te vagy: { $player }
task-whole-game = Egy teljes játszma segítség nélkül. Az ellenfél: { $opponent }.
task-coached-game = Egy teljes játszma ezen a táblán: { $board }. Meg tudod nyerni. Mi a közös a jó lépéseidben?
task-win-in-one = Egy lépéssel véget ér a játék.
task-short-win = { $moves } lépés elég hozzá.
task-only-move = Csak egyetlen lépés tartja meg a nyerést.
task-the-rule = Mindegyiket ugyanaz a szabály nyeri. El tudod mondani egy mondatban?
task-the-pictures = Néhány állás újra meg újra előkerül. Tanuld meg a lépésüket, és mindig nyerhetsz.
task-homework = Keress egy legjobb lépést.
hint-which-piece = Tipp: melyik bábu?
hint-where = Tipp: hol?
hint-the-idea = Tipp: az ötlet
hint-the-move = Tipp: a lépés
idea-ends-the-game = Olyan lépést keress, amellyel azonnal vége a játéknak.
idea-of-a-move = A { $moves } lépésből { $right } jó. Olyat keress, amely után az ellenfélnek { $replies } válasza marad, és gondold végig, mit lépnél azokra.
show-me-the-rule = Mutasd a szabályt
skip = Kihagyom
next = Tovább
start-again = Újrakezdés
watch-it = Megnézem
that-is-right = Így van!
so-far-so-good = Eddig jó.
the-rung-is-done = Ez a fok kész: { $rung }.
you-did-it = Sikerült!
not-this-time = Most nem sikerült
this-one-comes-back = Ez a feladat még visszatér, hogy segítség nélkül is megoldhasd.
the-ladder-is-done = Végigmásztad az egész létrát.
the-set-is-done = Ez volt az utolsó. Írd be a neved, és mentsd el a munkád.
your-name = A neved
save-my-work = A munkám mentése…
forget-the-work = Az itt végzett munka törlése és újrakezdés
another-pupil = Másik tanuló
name-of-homework = házi { $pupil }
coach = Edző
that-throws-the-win-away = Ezzel elszáll a nyerés
that-loses = Ez veszít
after-the-slip = { $step } után ez jön: { $reply }. { $forecast }
play-on = Folytatom
where-did-i-go-wrong = Hol rontottam el?
no-slip-was-found = Nem találtunk hibát. Lehet, hogy ez az oldal már a kezdéstől vesztő.
well-played = Szép volt! Ezt győzted le: { $opponent }.
take-on = Jöhet ez: { $opponent }
you-are-on-the-lost-side = Legjobb játékkal a győztes: { $player }, és ez az ellenfél nem hibázik. Ezen az oldalon nem nyerhetsz.
swap-sides = Oldalcsere
print-a-worksheet = Feladatlap nyomtatása…
for-teachers = Tanároknak
name-of-exercises = { $rules } feladatok
make-a-set = Feladatsor készítése
save-the-set = A feladatsor mentése…
save-the-set-as-a-page = Mentés megoldások nélküli weboldalként…
add-to-my-set = Az állás felvétele a feladatsoromba
added-to-my-set = A feladatsorodban { $positions } állás van. Itt találod: Tanulás, Tanároknak.
this-is-no-exercise = A feladathoz olyan állás kell, amelyben lépni lehet.
not-added-every-move-loses = Nem került be: itt minden lépés veszít. Lépj vissza oda, ahol még van jó lépés.
not-added-every-move-is-right = Nem került be: itt minden lépés jó.
my-set-is-full = Nem került be: a feladatsorod megtelt.
this-set-makes-no-worksheet = Feladatlap csak akkor készül, ha minden állás ugyanabból a játékból és táblából való, és van benne nyerő lépés.
close-the-set = A feladatsor bezárása
back-to-the-set = Vissza a feladatsorhoz
how-to-make-your-own-set = Saját feladatsort a Játék oldal menüjéből állíthatsz össze.
open-my-set = A feladatsorom megnyitása ({ $positions })
drop-the-last-of-my-set = Az utolsó állás kivétele a feladatsoromból
mark-homework = Házi feladatok javítása…
the-class = Az osztály
drop-the-pupils-files = Húzd a diákok fájljait erre az ablakra, vagy add hozzá őket egyenként.
add-a-file = Fájl hozzáadása…
copy-the-table = A táblázat másolása
is-not-homework = Ebben nincs feladat: { $file }.
pupil-heading = Diák
solved-heading = Megoldva
mark-hint = t
mark-shown = T
solved-by = Megoldotta
clear-the-table = A táblázat törlése
click-a-mark = Kattints egy jelre, és látod a választ. Az utolsó próba áll elöl.
whose-answer = { $pupil }, { $number }. feladat
key-to-the-marks = Szám: megoldva, annyiadik próbára. x: nincs megoldva. -: nem próbálta. t: tippel. T: megnézte a lépést. ?: túl nagy a javításhoz.
name-on-a-worksheet = Név:
move-on-a-worksheet = Lépés:
worksheet-task = Mindegyik állásban keress egy lépést, amellyel a lépő fél nyer, és írd le így: { $example }. A több pötty nehezebb feladatot jelent.
answers-to = Megoldások: { $title }
answer-in-the-key = { $answers }. Legjobb játékkal { $moves } lépésben nyer.
copy-a-link = Hivatkozás másolása erre a játszmára
projector = Kivetítő
leave-the-projector = Kilépés a kivetítésből (Esc)
show-all-moves = Mind a { $moves } lépés
show-fewer-moves = Kevesebb

## Beside the board

headline-who-plays = Kik játszanak?
headline-to-start = { CAPITAL($player-subject) } bábut { $player-number ->
        [plural] tesznek
       *[other] tesz
    } fel
headline-to-move = { CAPITAL($player-subject) } { $player-number ->
        [plural] lépnek
       *[other] lép
    }
headline-replayed = { $player }: { $step }
headline-illegal = Szabálytalan: { $step }
headline-over = { $winner }
detail-choose-any-time = Ezt bármikor megváltoztathatod.
detail-comment = { $text }
detail-replaying = Lejátszás: { $counter }.
detail-ended = { CAPITAL($reason) }.
detail-claimed = A játszmalap szerint.
detail-place = Hová kerüljön { the-piece }? A helye { $squares } lehet.
detail-objection = { $illegal }.
detail-passed-over = { $illegal }. Ez a lépés kimarad.
detail-typing = Eddig: { $typed }… Az Enter meglépi, az Esc törli.
detail-pick-square = Hová lépjen { the-square } mezőn álló { $piece }?
detail-pick-more = Jelöld ki a lépés többi mezőjét.
detail-pick-more-or-finish = Jelölj ki még egy mezőt, vagy fejezd be ugyanerre kattintva.
detail-must-take = Ütnöd kell: olyan bábut válassz, amelyik tud ütni.
detail-cannot-move = { CAPITAL(the-square) } mezőn álló { $piece } nem tud lépni. Válassz másik bábut.
detail-no-move-left = A szabálytalan lépés után nem maradt szabályos lépés.
detail-choose = { CAPITAL($ways) }.
detail-looking-back = Korábbi állást nézel. Ha itt mást lépsz, új változat kezdődik.
detail-thinking = A gép gondolkodik…
detail-thinking-before = A gép gondolkodik… Utána ezt léped: { $typed }. Az Esc törli.
detail-waiting = A gép vár.
detail-seeking-hint = Jó lépést keresek…
detail-rule-hint = Tipp: { $step }. A szabály szerint: { $reason }.
detail-winning-hint = Tipp: { $step }, ezzel megmarad a nyerés.
detail-drawing-hint = Tipp: { $step }, ezzel megmarad a döntetlen.
detail-losing-hint = Tipp: hibátlan játék ellen minden lépés veszít, de ezzel húzod a legtovább: { $step }.
detail-lost-hint = Tipp: legjobb játék ellen minden lépés veszít. Megpróbálhatod ezt: { $step }.
detail-guessed-hint = Tipp: { $step } jónak tűnik, de ez nem biztos.
way-to-play-take = üss ({ $piece })
way-to-play-move = válassz egy bábut ({ $piece }), vagy húzd a helyére
way-to-play-put = válaszd ki, hová kerüljön { the-piece }
way-to-play-put-on-squares = jelöld ki vagy húzd végig a mezőket, ahová { the-piece } kerül
way-to-play-remove = válaszd ki, mit veszel le ({ $piece })
way-to-play-remove-several = jelöld ki vagy húzd végig, amit leveszel ({ $piece })
way-to-play-flip = jelöld ki, mit fordítasz meg
way-to-play-pass = passzolj

## Files and saving

trouble-storage-full = A Foxrook nem tud menteni, mert betelt: { $place }. Törölj néhány játszmát a Menü Korábbi játszmák pontjában, vagy őrizd meg ezt a Mentés vagy a Másolás gombbal.
trouble-cannot-save = A Foxrook nem tud ide menteni: { $place } ({ $cause }). Tovább próbálkozik. A játszmát a Mentés vagy a Másolás gombbal őrizheted meg.
trouble-not-stored = Ezt nem sikerült ide menteni: { $place } ({ $cause }).
trouble-unread = Ezt nem sikerült beolvasni: { $place } ({ $cause }). Változatlanul a helyén marad.
trouble-damaged = Egy korábbi mentés megsérült ({ $cause }). Ide került: { $place }.
trouble-not-opened = Ezt nem lehet megnyitni: { $file } ({ $cause }).
trouble-not-saved = Ezt nem sikerült menteni: { $file } ({ $cause }).
trouble-game-not-saved = A játszmát nem sikerült menteni: { $error }.
trouble-animation-not-saved = Az animációt nem sikerült menteni: { $error }.
trouble-not-copied = A játszma nem került a vágólapra, mert a böngésző nem engedte. Használd a Menü Mentés másként pontját.
trouble-no-chooser = Nem lehet fájlt megnyitni: { $cause }.
location-path = { $path }
location-browser = a böngésző tárhelye
location-in-browser = { $key } a böngésző tárhelyén
cause-missing = nincs ilyen fájl vagy mappa
cause-denied = nincs hozzá jogosultság
cause-read-only = a fájl írásvédett
cause-folder = ez egy mappa
cause-full = betelt a lemez
cause-newer = a Foxrook egy újabb változata mentette
cause-faulty = { $error }
cause-other = { $text }

## The window

undo = Visszavonás
person = Ember
computer-beginner = Gép: kezdő
computer-fair = Gép: közepes
computer-strong = Gép: erős
computer-perfect = Gép: hibátlan
choose-a-game = Játékválasztás…
new-game = Új játszma
play-again = Még egyet
replay-dialog = Lejátszás…
replay-this = Lejátszás
watch-an-example = Mutass egy példát
open-a-file = Fájl megnyitása…
recent-games = Korábbi játszmák…
save = Mentés
save-as = Mentés másként…
copy = Másolás
save-a-picture = Kép mentése…
rules = Szabályok
how-to-win = Hogyan nyerj?
check-a-strategy = Stratégia ellenőrzése…
set-up-a-position = Állás felrakása…
make-a-game = Saját játék készítése…
help-and-shortcuts = Súgó és billentyűk
licences = Licencek
redo = Mégis
hint = Tipp
flip = Forgatás
analysis = Elemzés
show-or-hide-the-moves = Lépések mutatása, elrejtése
dock-or-undock-the-moves = Lépések dokkolása, leválasztása
to-the-start = Az elejére
step-back = Egy lépés vissza
play-or-pause = Indítás vagy szünet
step-forward = Egy lépés előre
to-the-end = A végére
zoom-in = Nagyítás
zoom-out = Kicsinyítés
every-move-keeps = Minden lépés { $result ->
        [win] nyerő
       *[other] tartja a döntetlent
    }.
some-moves-keep = { $moves ->
        [1] Csak egy
       *[other] { $moves }
    } { $result ->
        [win] nyerő
       *[other] döntetlent tartó
    } lépés van.
grundy-value = A Grundy-szám { $grundy }.
the-value-is = Az érték { $value }.
value-means-zero = Aki lép, veszít.
value-means-a-heap = Úgy viselkedik, mint egy { $heap } méretű Nim-kupac, így aki lép, nyer.
value-means-positive = Ez nagyobb 0-nál, így bárki kezd, a győztes: { $player }. Egy szám a tartalék lépéseket számolja.
value-means-negative = Ez kisebb 0-nál, így bárki kezd, a győztes: { $player }. Egy szám a tartalék lépéseket számolja.
value-means-fuzzy = Ez se nem nagyobb, se nem kisebb 0-nál, és nem is egyenlő vele, így aki lép, nyer.
it-is-the-sum-of-its-parts = Ez a következő részek összege:
parts-add-up = Ez a körülrajzolt részek értékének összege.
parts-are-heaps = Minden körülrajzolt rész egy Nim-kupac: a *2 kettes kupac.
working-out-other-moves = Még { $moves } lépést számolunk…
other-moves-are-too-hard = A többi lépést itt nem tudjuk kiszámolni.
map-meaning = Az eredmény { $player-subject } számára, ha { $player-number ->
        [plural] ők lépnek
       *[other] ő lép
    }, és { the-square } mezőn álló { $piece } ott állna.
game-and-length = { $result }, { $moves } lépés
one-against-another = { $first } – { $second }
date-and-time = %Y. %m. %d. %H:%M
solving = Megoldás…
stop-solving = Leállítás
shows-who-is-winning-and-how = Az Elemzés megmutatja, ki áll nyerésre, és ezzel lelövi a poént. Az Edző csak akkor állít meg, ha hibázol.
this-position-is-too-big = Ez az állás túl nagy ahhoz, hogy itt megoldjuk. A Foxrook később újra megpróbálja.
a-piece-stands-where-the-rules = Egy bábu olyan helyen áll, ahol nem szabadna, így nincs mit megoldani.
solving-is-stopped = A megoldás leállt.
solve = Megoldás
solving-failed = A megoldás nem sikerült: { $error }.
try-solving-again = Új próbálkozás
the-game-is-over = Vége a játéknak.
every-move-loses-to-best = Hibátlan játék ellen minden lépés veszít.
who-was-winning = Ki állt nyerésre?
graph-of-who-was-winning = Grafikon arról, ki állt nyerésre; { $mistakes } hiba volt
map-of-all-squares = Az összes mező térképe
the-map-appears-once-a-piece = A térkép akkor látszik, ha van mozgatható bábu a táblán, és még tart a játék.
it-is-too-big-to-solve = Túl nagy a megoldáshoz.
map-key-grundy = A számok Grundy-számok: a 0 veszít, minden más nyer.
map-key-results = N: ennyi lépésben nyer, V: ennyi lépésben veszít (szám nélkül azonnal), D: döntetlen.
so-a-move-to-a-losing = Vesztő mezőre lépni tehát nyerő.
pick-a-piece-to-map = Válassz bábut a térképhez.
square-is-closed = { $square }, lezárva
square-is-empty = { $square }, üres
square-is-not-used = { $square }, nincs használatban
saved-as-path = Elmentve: { $path }.
the-game-is-copied = A játszma a vágólapra került.
a-file-dialog-is-open = Már nyitva van egy fájlválasztó.
reading-games = Beolvasás… { $games } játszma
name-of-a-game-file = { $rules } játszma
more = Menü
choose-a-game-name = Játékválasztás: { $name }
choose-another-game = Másik játék választása
show-the-moves = Lépések mutatása
hide-the-moves = Lépések elrejtése
undock-the-moves = Lépések külön ablakban
dock-the-moves-here = Lépések ebben az ablakban
light-theme = Világos téma
dark-theme = Sötét téma
theme-of-the-system = A rendszer témája
dismiss = Bezárás
leave-the-board = Elhagyja a táblát
make-this-move = Ezt lépem
cancel = Mégse
brush-move = Lépés
brush-remove = Levétel
brush-flip = Fordítás: { $piece }, { $other }
pass = Passz
two-players = Két játékos
against-the-computer = A gép ellen
let-it-play-on = Lépjen a gép
this-game-is-not-solved = Ez a játék még nincs megoldva, ezért a gép csak előre számol. Hibázhat is.
play-as-player = Legyek én: { $player }
speed = Sebesség
place-in-the-game = Hely a játszmában
this-game-is-not-saved = Ez a játszma nincs elmentve
saving-takes-too-long = Túl sokáig tart a mentés.
back-to-the-game = Vissza a játékhoz
quit-and-lose-it = Kilépés mentés nélkül
go-on-and-lose-it = Tovább mentés nélkül
the-moves-will-appear-here = Itt jelennek meg a lépések.
a-mistake = Hiba
better-move = Jobb lépés: { $better }
advice-and-try-again = { $advice }. Próbáld újra innen
try-again-from-here = Próbáld újra innen
try-again = Újra
moves = Lépések
make-main-line = Legyen főváltozat
delete-line = Törlés
variation-is-deleted = A változat törölve. A Visszavonás visszahozza.
copied = Kimásolva ✓
copy-the-game = A játszma másolása
as-list = Lista
as-text = Szöveg
paste = Beillesztés…
undock = Külön
dock = Dokkolás
comment-on-the-game = Megjegyzés a játszmához
comment-on-step = Megjegyzés ehhez: { $step }
comment = Megjegyzés
the-game-as-text = A játszma szövegként
an-internal-error = belső hiba
no-webgl = A Foxrookhoz WebGL kell, de ez a böngésző nem adja meg: { $error }
paste-from-the-clipboard = Beillesztés a vágólapról…
paste-the-moves-here = Ide illeszd be a lépéseket
no-window =
    A táblát nem lehet megnyitni: { $cause }.

    Az iskolai gépeken és a távoli asztalokon gyakran nincs OpenGL. Nyisd meg inkább a foxrook.html fájlt egy böngészőben: ez a teljes játék, és nem kell telepíteni.
no-display = nincs kijelző (sem a DISPLAY, sem a WAYLAND_DISPLAY nincs beállítva)
the-display-cannot-be-used = a kijelző nem használható ({ $cause })
no-opengl = nincs OpenGL 2.0. Telepíts grafikus meghajtót, vagy nyisd meg a foxrook.html fájlt egy böngészőben
display-or-opengl-failed = a kijelző vagy az OpenGL nem használható ({ $cause })
files-of-a-type = { $extension }-fájlok
save-as-title = Mentés másként
games-rules-and-scripts = Játszmák, szabályok és szkriptek
all-files = Minden fájl
open-a-game-rules-or-a-script = Játszma, szabályok vagy szkript megnyitása

## Dialogs

choose-a-game-title = Válassz játékot!
replay-a-game = Játszma lejátszása
which-game = Melyik játszma?
recent-games-title = Korábbi játszmák
save-a-picture-title = Kép mentése
help = Súgó
check-a-strategy-title = Stratégia ellenőrzése
set-up-a-position-title = Állás felrakása
make-a-game-title = Saját játék készítése
close = Bezárás
columns = Oszlopok
small-board = Kicsi, { $board }
classic-board = Klasszikus, { $board }
rows = Sorok
fewer-columns = Kevesebb oszlop
more-columns = Több oszlop
fewer-rows = Kevesebb sor
more-rows = Több sor
who-plays-name = Ki játszik ezzel: { $name }
the-game-does-not-fit = A játék nem fér el ezen a táblán: { $problem }.
start = Kezdés
your-games = A te játékaid
group-chases = Üldözés és verseny
group-shared = Közös bábuk
group-placing = Lerakás
group-removing = Levétel és fordítás
group-lines = Vonal kirakása
search-the-games = Keresés a játékok között
no-game-found = Nincs ilyen játék, de készíthetsz sajátot.
a-picture-shows-the-board = A kép a mostani állást mutatja, a tippel, az értékekkel vagy a térképpel együtt. Az animáción a táblán lévő teljes játszma látható.
drawing = Rajzolás…
game-as-gif = Játszma GIF-ként
the-games-that-you-play = Itt találod majd a korábbi játszmáidat.
every-game-that-you-play = Itt találod a korábbi játszmáidat.
the-game-is-deleted = A játszma törölve.
game-and-steps = { $game }, { $steps } lépés.
illegal-steps-will-be-shown = Ebből { $steps } szabálytalan: a lejátszás mutatja és megjelöli.
paste-or-type-a-list = Illeszd be vagy írd be a lépéseket. Fájlt is ráhúzhatsz az ablakra.
moves-to-replay = A lejátszandó lépések
replay-it = Indulhat
to-choose-from = { $games } játszma közül választhatsz.
this-text-has = Ebben a szövegben { $games } játszma van.
drop-my-changes = Módosítások elvetése
your-changes-are-dropped = A módosításaidat elvetetted.
delete-this-game = Törlés: { $title }. { $detail }
delete = Törlés
script-reference =
    fn allows(pos, mv)   megtehető-e ez a lépés?
    fn starts(pos)       kell-e ez a kezdőállás?
    fn losing(pos)       veszít-e, aki következik?
    fn grundy(pos)       a Grundy-szám

    pos   files  ranks  mover  last  winner  moves()
          pieces("rook")  at(file, rank)  after(mv)
    mv    piece  takes  from  to  dx  dy
    mező  file  rank  name
answer-true-for-the-moves = Adj true választ azokra a lépésekre, amelyeket a stratégiád megenged.
scripts = Szkriptek
examples = Példák
my-own = Saját
save-as-a-file = Mentés fájlba…
script = Szkript
write-your-idea-as-a-rule = Írd le stratégiaként az ötletedet, és a Foxrook minden védekezés ellen kipróbálja.
tab-idea = Ötlet választása
tab-colouring = Mezők színezése
tab-pairing = Mezők párosítása
tab-script = Szkript írása
foxrook-tries-every-defence = A Foxrook vagy bebizonyítja, vagy megmutatja, hol romlik el.
a-rule-for = Szabály neki: { $player }
the-idea = Az ötlet
idea-formula = Mindig úgy lépj, hogy bizonyos számokra igaz legyen valami…
the-numbers = A számok
their-property = Ami igaz rájuk
win-at-once-if-possible = Azonnal nyer, ha tud
a-draw-is-enough = Elég a döntetlen
play-the-first-move = Tedd meg itt a szabályod első lépését.
change-the-first-move = Másik kezdőlépés
how-to-colour = Kattints egy mezőre: először vesztő, másodszor nyerő lesz, harmadszorra újra üres.
colour-the-rest-as-won = Az összes többi mező legyen nyerő
colouring-claim = Ha { the-piece } vesztő mezőn áll, a lépő fél veszít, nyerő mezőn nem. Az üres mezőkről nem állítunk semmit.
colouring-needs-one-piece = A színezés egyetlen mozgó bábu helyéről szól. Ebben a játékban nincs olyan bábu, amelyből csak egy van.
how-to-pair = Kattints két mezőre, hogy párba állítsd őket. Egy párra kattintva szétválasztod.
only-from-this-position = Csak a táblán lévő állásból
stop = Leállítás
checking = Ellenőrzés…
check-it = Ellenőrizd!
replay-what-goes-wrong = Mutasd, hol a hiba
try-it-against-a-computer = Próbáld ki a legerősebb gépi ellenfél ellen:
by-the-rule = A szabály szerint
save-as-a-pdf = Mentés PDF-be…
example-back = Vissza a példában
play-or-pause-the-example = A példa indítása vagy megállítása
example-forward = Előre a példában
the-puzzle-leaves-two-cases = A feladat két esetet nyitva hagy, és a Foxrook mindkettőt a nyúlnak adja. Ha a nyúl eléri az első sort, már egy róka sem kerülhet mögé. Ha pedig a rókák nem tudnak lépni, akkor nem sikerült bekeríteniük.
licence-summary = A Foxrook választásod szerint az MIT vagy az Apache 2.0 licenc alatt használható. Mások alábbi munkáit tartalmazza.
moving = Lépés
help-moving = Válassz egy bábut, majd egy mezőt, vagy húzd oda, vagy írd be a lépést, például: b1c2.
sharing = Megosztás
help-sharing = A Lépések ablak jegyzi a játszmát. Onnan kimásolhatod, és bármilyen lépéssort beilleszthetsz, hogy megnézd.
other-ideas = Más ötletek
help-other-ideas = Lépj vissza, és lépj mást: így új változat kezdődik. Visszavonás után az új lépés a régi helyére kerül.
other-games = Más játékok
help-other-games = A játék nevére kattintva választhatsz. A Menüben állást rakhatsz fel, stratégiát ellenőrizhetsz, és saját játékot készíthetsz.
nothing-is-lost = Semmi sem vész el
help-nothing-is-lost = A játszma menet közben mentődik. A régebbieket a Menü Korábbi játszmák pontjában találod.
version-and-no-network = Foxrook { $version }. Soha nem használja a hálózatot.
paste-and-replay = Beillesztés és lejátszás
left-key = ←
right-key = →
space-key = Szóköz
plus-or-minus = plusz, mínusz
zoom = Nagyítás, kicsinyítés
name-of-a-copy = Saját: { $game }
start-from = Kiindulás
tab-play = Játék
tab-make = Készítés
view-form = Űrlap
view-text = Szöveg
take-back-the-change = Vissza
an-empty-board = Üres tábla
name-of-a-new-game = Saját játék
the-form-needs-the-text = Az űrlap akkor használható újra, ha kijavítod a hibát a Szöveg nézetben.
more-in-the-text = A szövegben: { $keys }
form-board = Tábla
form-name = Név
form-name-of-the-game = A játék neve
form-size = Méret
form-columns = Oszlopok
form-rows = Sorok
form-edges = Szélek
edges-apart = sima szélek
edges-files = oldalt összeér
edges-ranks = fent-lent összeér
edges-both = körben összeér
a-click-on-the-board = Kattintással ezt teszed
tool-piece = { $piece }
tool-hole = lyuk
tool-goal = cél
tool-goal-of = cél: { $piece }
tool-try = Kipróbálom
fill-the-board = Tábla megtöltése
clear-these-pieces = Kiürítése
another-kind = + Újabb bábufajta
form-piece = Bábu
look-disc = korong
remove-this-kind = A bábufajta törlése
remove-this-rule = A szabály törlése
moved-by = Ki lép vele?
way-to-move = A lépés módja
rule-form-step = Lép
rule-form-slide = Csúszik
rule-form-hop = Átugrik
rule-form-drop = Letehető
rule-form-remove = Levehető
rule-form-flip = Megfordítható
longer-leaps = Hosszabb ugrások, például lóugrás
form-distance = Távolság
any-distance = akármeddig
up-to-squares = legfeljebb { $range } mező
form-taking = Ütés
takes-never = nem üt
takes-may = üthet
takes-only = csak ütve
form-where = Hová
apart-never = bárhová
apart-touching = másikkal nem érintkezve
apart-beside = nem másik mellé
apart-rook = nem másik sorába, oszlopába
apart-bishop = nem másik átlójára
apart-queen = nem másikkal egy vonalba
apart-knight = nem lóugrásra másiktól
form-with-it = Vele együtt
also-nothing = és semmi más
also-right = és minden tőle jobbra
also-up-right = és minden fölötte és jobbra
also-beside = és az oldalszomszédai
also-touching = és minden szomszédja
flip-into = erre: { $kind }
form-shape = Alakzat
shape-one = egy mező
shape-two = kettő egymás mellett
shape-one-or-two = egy vagy két szomszédos
shape-one-to-three = 1–3 szomszédos
shape-line-3 = három egy vonalban
shape-line-4 = négy egy vonalban
shape-line-5 = öt egy vonalban
shape-2x2 = 2×2-es négyzet
shape-square = bármekkora négyzet
shape-block = bármekkora téglalap
shape-run = sor vagy oszlop darabja
shape-row = teljes sor
shape-any-two = egy sorból egy vagy kettő
shape-drawn = rajzolt alakzat
shape-tile = a szövegben megadott lap
shape-cell = Az alakzat { $row }. sora, { $column }. oszlopa
turned-any-way = forgatható
form-also = Továbbá
form-stack = egymásra rakható
form-trail = lezárja a nyomát
another-way-to-move = + Újabb lépésmód
a-way-to-win = + Győzelem vagy vereség
goal-reach = Célmező elérése
goal-shape = Vonal vagy alakzat kirakása
goal-none-left = A bábuk száma
form-result = Eredmény
goal-wins = Nyer
goal-loses = Veszít
goal-reaching = ha ideér: { $squares }
goal-count = ha { $count } van a táblán
form-the-end = A játék vége
with-no-move = Aki nem tud lépni
stuck-you-lose = veszít
stuck-you-win = nyer
stuck-a-draw = döntetlen
stuck-player-wins = győztes: { $player }
form-must-take = ütéskényszer
form-may-pass = szabad passzolni
click-an-example = Kattints egy példára, és bekerül a szövegbe. Az azonos kulcsú sort lecseréli; a Vissza gomb visszahozza.
examples-need-the-text = A példák akkor illeszthetők be, ha kijavítod a szöveg hibáját.
examples-for-the-game = A játék
example-holes = Mezők, amelyekre nem kerülhet bábu
example-squares = Csak ezek a mezők: c3, a1:h2, dark, top, rank 2, file -1, all except …
example-wrap = Összeérő szélek: files, ranks vagy both
example-players = A játékosok neve
example-stuck = Ha nincs lépés: loses, wins, draws vagy a győztes neve
example-must-take = Ütéskényszer
example-pass = Szabad passzolni
example-script = Rövid program, amely lépéseket tilt vagy győztest nevez meg, ha a szabályhoz nincs kulcs
example-owner = Csak ez a játékos léphet vele
example-start = Innen indul
example-place = Az első lépés előtt még egy felkerül
example-stack = Több is állhat egy mezőn; pile = 3 esetén mindenhol három
example-trail = Az elhagyott mező lezárul; "path" esetén az átlépettek is
example-step = Egy lépés: up, down-left, orthogonal, diagonal, any, knight, [[2, 1]]
example-slide = Vonal mentén. Lehet még jump = true, stop = "first" vagy "last"
example-take = Ütés: may (üthet) vagy only (csak ütve)
example-hop = Egy ellenséges bábu fölött
example-exit = Elhagyhatja a táblát
example-drop = Letehető, de másikkal nem érintkezhet. Lehet még supply = 4
example-shape = Alakzatot tölt ki: 2x3, square, run, row, line 3, any 2 in row, XX/X.
example-remove = Egy vagy két szomszédos levehető
example-also = Egy, és vele minden, ami fölötte és tőle jobbra van
example-flip = Másik fajtává fordítható
example-by = Csak az egyik játékos szabálya
example-if = Csak ha a darabszám megfelel: 0, 1..3, 2.., odd, even
example-reach = Nyer, ha elér egy mezőt
example-line = Nyer, ha kitölt egy alakzatot. Lehet még least = 3
example-spell = Nyer, ha ezek sorban állnak
example-below = Nyer, ha egy fajta minden bábuja alá kerül. Vagy: above
example-count = Veszít, ha egy sem marad
remove-from-my-games = Törlés a játékaim közül
the-game-is-removed-from = A játék kikerült a játékaid közül.
rules-text = A szabályok szövege
too-big-to-solve-here = Túl nagy ahhoz, hogy itt megoldjuk: { $error }. Játszani azért lehet.
save-and-play = Mentés és játék
reset-the-board = Tábla alaphelyzetbe
pick-a-square-to-put = Kattints egy mezőre, hogy bábut tegyél rá, és még egyszer, hogy levedd. A bábukat húzni is lehet.
pick-a-square-to-stack = Kattints egy mezőre, hogy még egy bábut tegyél rá. A bábukat húzni is lehet.
put-a-piece = Felrakás: { $name }
closed-square = Lezárt mező
remove = Levétel
remove-one = Egy levétele
empty-a-square = Mező kiürítése
more-than-usual = Itt { $count } { $piece } van, a rendes játékban pedig { $usual }. Azért így is lehet játszani.
clear-the-board = Üres tábla
usual-start = Alapállás
who-moves = Ki következik?
the-position-as-text = Az állás szövegként
the-game-is-already-over = Itt már vége a játéknak: { $reason }.
play-from-here = Játék innen
analyse = Elemzés
open-a-file-title = Fájl megnyitása
no-file-dialog-could-be = Nem sikerült fájlválasztót nyitni, ezért írd be a fájl elérési útját.
path = Elérési út
replace-the-file-that-is-there = A meglévő fájl felülírása
save-it = Mentsd el
open-it = Nyisd meg

## Lessons

foxes-answer = A 8x8-as táblán a rókák nyernek, akárhonnan indul a nyúl. Hibátlan játékkal ez 22 lépésig tart.
behind-the-pictures = Mi van a képek mögött?
foxes-wall-text = Négy róka egy sorban, előttük a nyúllal, mindig nyer. A képek ezt a falat viszik fel a táblán úgy, hogy a rókák sosem foglalnak el három sornál többet. A sorrend számít: ha tetszőleges sorrendben építed újra a falat, veszíthetsz.
usual-way-to-go-wrong = A szokásos hiba
foxes-wrong-text = Az egyik róka előresiet, a másik lemarad. Így rés nyílik, a rókák pedig nem léphetnek vissza, hogy bezárják. Öt vesztő lépésből négyet olyan róka tesz meg, amelyik nem a leghátsó sorban áll.
as-the-rabbit = Ha te vagy a nyúl
foxes-rabbit-text = Csak akkor nyerhetsz, ha a rókák hibáznak. Maradj a közelükben, és lépj be minden résbe.
keeping-the-wall = A fal tartása
going-wrong = Így rontható el
rooks-answer = A második játékos nyer: lépd meg ugyanazt a másik bástyával, hogy a bástyák újra egymás mellé kerüljenek.
why-the-reply-is-legal = Miért mindig szabályos a válasz?
rooks-legal-text = Ha a bástyák az őket összekötő egyenesre merőlegesen lépnek, mindkettőnek szabad az útja a másik mellett. Ha az egyenes mentén, akkor csak az elülső léphet, a hátsó pedig követi azokon a mezőkön, amelyeken az imént áthaladt.
why-that-wins = Miért nyer ez?
rooks-wins-text = Mindig van válaszod, tehát sosem te akadsz el. Minden lépés közelebb visz egy bástyát a jobb felső sarokhoz, ezért a játék véget ér, mégpedig akkor, amikor az ellenfeled következik.
a-tempting-idea-that-fails = Egy csábító, de rossz ötlet
rooks-tempting-text = Nem elég ugyanabba a sorba vagy oszlopba lépni. Ha rést hagysz, az ellenfeled bezárja, és onnantól ő másolja a te lépéseidet.
copying-the-move = A lépés másolása
leaving-a-gap = Ha rés marad
random-example = Példa véletlenül választott lépésekkel.
foxes-hurrying-1 = A szokásos hiba.
foxes-hurrying-2 = A h1 mezőn álló róka még otthon van, a nyúl pedig már közel jár.
foxes-hurrying-3 = Rossz róka siet előre. Csak az e2-d3 nyerne.
foxes-hurrying-4 = A nyúl bent van a résben, a rókák pedig nem léphetnek vissza.
foxes-hurrying-5 = A nyúl átjutott.
foxes-wall-1 = A rókák falként indulnak az első sorban.
foxes-wall-2 = Egyenként lépnek előre.
foxes-wall-3 = A fal a 2. sorban áll.
foxes-wall-4 = Most közel a nyúl, és számít a sorrend.
foxes-wall-5 = Egy rókának előre kell mennie. A falka három sort foglal el, de többet nem.
foxes-wall-6 = Újra áll a fal, a 4. sorban.
foxes-wall-7 = Ugyanaz a trükk két sorral feljebb.
foxes-wall-8 = A fal a 6. sorban.
foxes-wall-9 = A nyúl nem tud lépni.
two-rooks-copying-1 = A bástyák egymás mellől indulnak.
two-rooks-copying-2 = Az első játékos hármat lép felfelé az egyik bástyával.
two-rooks-copying-3 = A második is hármat lép felfelé a másikkal. Újra egymás mellett állnak.
two-rooks-copying-4 = Három jobbra.
two-rooks-copying-5 = Három jobbra a másik bástyával.
two-rooks-copying-6 = Az első játékos bármelyik bástyát választhatja.
two-rooks-copying-7 = A második mindig a másikat.
two-rooks-copying-8 = Fel a tábla széléig.
two-rooks-copying-9 = Ugyanez a lépés még belefér.
two-rooks-copying-10 = Mindjárt vége.
two-rooks-copying-11 = Az első játékos nem tud lépni, így a második nyert.
two-rooks-in-line-1 = Elég-e ugyanabba a sorba lépni?
two-rooks-in-line-2 = Az első játékos kettőt lép jobbra.
two-rooks-in-line-3 = Ugyanaz a sor, de a bástyák nem állnak egymás mellett.
two-rooks-in-line-4 = Most az első játékos teszi őket egymás mellé, és átveszi a stratégiát.
two-rooks-in-line-5 = Az első játékos másolja a lépést.
two-rooks-in-line-6 = A második játékos nem tud lépni, így az első nyert.

## The page around the app. Each stays on one line, since the page has no Fluent before the app starts

page-starting = A Foxrook indul.
page-cannot-start = A Foxrook nem tudott elindulni ebben a böngészőben:
page-stopped = A Foxrook leállt. Töltsd újra az oldalt, és az utolsó mentett lépéstől folytathatod.
page-no-graphics = a böngésző elvette a grafikát

## The commands

choose-a-language = ezek közül válassz: { $codes }
write-a-size = írj egy számot és utána K, M, G vagy T betűt, például 16G vagy 500M
help-foxrook = Kis sakktáblás játékok: játék, visszajátszás és pontos megoldás. Parancs nélkül megnyitja a táblát.
help-play = A tábla megnyitása
help-play-game = Beépített játék vagy szabályfájl [alapértelmezés: a folyamatban lévő játszma]
help-replay = A tábla megnyitása és egy játszma lejátszása
help-review = Egy játszma kiírása az eredményével, a szabálytalan lépéseivel és a hibáival
help-export = Játszmák kiírása tiszta alakban, játszma mentése GIF-ként, állás mentése SVG-ként vagy PNG-ként
help-solve = Ki nyer az egyes kezdőállásokból, milyen gyorsan és mely lépésekkel
help-count = Az elérhető állások vagy a lépéssorok megszámolása
help-check = Stratégia vagy állítás bizonyítása vagy cáfolata
help-explain = Rövid nyerő szabály keresése és bizonyítása
help-exercises = Állások, amelyekben meg kell találni a nyerést: feladatlap vagy feladatsor
help-games = A beépített játékok listája, vagy egyikük szabályfájlja
help-name = Ennek a játéknak a szabályait írja ki
help-completions = Szkript, amellyel a parancsértelmező ki tudja egészíteni ezeket a parancsokat
help-shell = A parancsértelmező
help-board = Másik tábla, például 10x10
help-position = Indulás ebből az állásból, például "rook a2 c2; First to move"
help-game = Beépített játék (lásd: `foxrook games`) vagy szabályfájl
help-file = Játszmafájl, vagy - a szabványos bemenethez
help-game-option = A játék, ha a játszma nem nevezi meg [alapértelmezés: foxes]
help-memory = Legfeljebb ennyi memóriát használjon, például 16G vagy 500M [alapértelmezés: a gép memóriájának fele]
help-json = Kiírás JSON-ban
help-export-output = A kimeneti fájl: .txt, .gif, .svg vagy .png [alapértelmezés: szöveg a szabványos kimenetre]
help-number = A fájl hányadik játszmája, 1-től [alapértelmezés: képnél az első, szövegnél mind]
help-ply = Az ennyi féllépés utáni állást rajzolja [alapértelmezés: az utolsót]
help-arrow = Nyíl rajzolása, például a1-a4; többször is megadható
help-map = Minden mezőt aszerint színez, hogy mi lenne az eredmény, ha az ezen a mezőn álló bábu ott állna
help-flip = A tábla a másik oldalról
help-size = A tábla hosszabbik oldala képpontban [alapértelmezés: GIF-nél 480, egyébként 640]
help-all = A nyerő állások megszámolása ugyanezen bábuk összes elhelyezése közül
help-winner-only = A játék hossza nélkül: gyorsabb, és kevesebb memória kell hozzá
help-grundy = Több tábla esetén a győztes helyett a Grundy-értéket mutatja
help-quick = Csak a győztes és egy nyerő lépés kezdőállásonként. Sokkal nagyobb táblákon is megy
help-value = Ugyanez a Grundy-számmal vagy a Conway-értékkel
help-depth = Inkább a legfeljebb N féllépéses lépéssorokat számolja meg
help-script = Rhai-szkript, vagy egy példa neve, például copy-the-move
help-check-output = Az ellenpélda mentése ebbe a fájlba, hogy le lehessen játszani
help-explain-output = A szabály mentése szkriptként (.rhai), oldalként (.pdf), vagy csak a képeié (.svg, .png)
help-exercises-count = Hány feladat legyen [alapérték: 9]
help-exercises-level = Csak ez a szint. Különben egyre nehezebbek
help-exercises-seed = Másik szám más feladatokat ad [alapérték: 1]
help-exercises-output = Feladatsor mentése a programhoz (.txt), vagy feladatlap megoldókulccsal (.pdf)
help-more-files = További fájlok, közös táblázattal: házi feladatnál az osztályéval
help-after-foxrook =
    Példák:
      foxrook                                 a Rókák és a nyúl indítása
      foxrook mine.toml                       játszma, szabályfájl vagy szkript megnyitása
      foxrook replay game.txt                 lépéssor megnézése
      foxrook solve two-rooks                 ki nyer, és hogyan?
      foxrook solve foxes --board 4..8x4..8   a nyertes sok táblán
      foxrook check two-rooks copy-the-move   stratégia bizonyítása
      foxrook games foxes > mine.toml         saját játék elkezdése

    Kilépési kód: 0 kész; 1 kész, és a válasz nem; 2 nem sikerült.
help-after-solve = Tartományokkal (például --board 2..9x2..9, négyzetes táblákra --board 2..9) a nyertesek táblázatát írja ki.
help-lang = Az embereknek szóló szövegek nyelve, például en vagy hu
help-help = A súgó kiírása
help-version = A verziószám kiírása
heading-usage = Használat
heading-commands = Parancsok
heading-arguments = Argumentumok
heading-options = Kapcsolók
unknown-argument = ismeretlen parancs vagy kapcsoló: { $what }
missing-argument = ez hiányzik: { $what }
wrong-argument = ez nincs jól megadva: { $what }
see-the-help = További tudnivalók: --help
error-line = hiba: { $text }
note-line = megjegyzés: { $text }
error-word = hiba
advice-word = tanács
ctrl-c-stops = a Ctrl+C leállítja
no-window-in-terminal =
    a táblát nem lehet megnyitni: { $cause }.
    Ezek a parancsok ablak nélkül is működnek: { $commands }. Lásd: `foxrook --help`.
would-overwrite = a -o { $path } felülírná { $what ->
        [script] a szkriptet
        [rules] a szabályfájlt
        [noted] a játszmafájlt, amelyhez megjegyzések vannak
       *[other] a játszmafájlt
    }: válassz másik nevet
census = Ezekkel a bábukkal { $positions } állás van (lépni következik: { $turn }). Ebből { $first_wins } állásban { $first-subject } { $first-number ->
        [plural] nyernek
       *[other] nyer
    }, { $second_wins } állásban { $second-subject }, { $draws } pedig döntetlen.
all-moves = mind ({ $moves })
map-of-losses = Ha { the-piece } L jelű mezőn áll, a soron következő játékos veszít{ $draws ->
        [0] { "" }
       *[other] , = jelű mezőn pedig döntetlen az eredmény
    }:
counted-files = { $files } oszlop
counted-ranks = { $ranks } sor
mistake-in-review = { $step } hiba: elvész vele a { $result ->
        [win] nyerés
       *[other] döntetlen
    }{ $count ->
        [0] { "" }
       *[other] ; ezzel megmaradna: { $better }
    }.
this-copy-was-built-without = ez a példány az `app` rész nélkül készült
try-a-smaller-board-or-allow = { $error }. Próbálj kisebb táblát, vagy engedj több memóriát a --memory kapcsolóval.
cannot-write-the-output = nem lehet írni a kimenetre: { $cause }
control-codes-in-the-text = a szöveg vezérlőkódjai helyére � került; a -o FÁJL megőrzi őket
cannot-write = ezt nem lehet írni: { $path } ({ $cause })
game-number = { $number }. játszma
cannot-read = ezt nem lehet beolvasni: { $name } ({ $cause })
the-rules-of = { $entry } szabályai
standard-input = szabványos bemenet
board-does-not-apply-to-a-game = a --board { $asked } nem vonatkozik arra a játszmára, amelynek van Board címkéje
more-notes-are-not-shown = további { $more } megjegyzés nem látszik
output-is-a-record = a -o játszmát ír ki, például line.txt néven; képet a `foxrook export` készít belőle
doing-check = Ellenőrzés
doing-explain = Szabály keresése
output-is-a-rule = a szabály szkriptként, oldalként vagy képként menthető, ezért a fájl neve .rhai, .pdf, .svg vagy .png végű legyen
output-is-a-set = a feladatok feladatsorként vagy feladatlapként menthetők, ezért a fájl neve .txt vagy .pdf végű legyen
too-few-exercises = csak { $found } ilyen feladatot találtunk; nagyobb táblán több van
exercise-with-level = Lép és nyer: { $player } ({ $level }. szint)
files-were-not-read = { $files } fájlt nem sikerült beolvasni
file-heading = Fájl
games-heading = Játszmák
result-heading = Eredmény
illegal-heading = Szabálytalan
mistakes-heading = Hibák
no-rule-to-save = nincs szabály, ezért ez a fájl nem készült el: { $path }
pictures-in-words = Itt a képek jeleit szavak írják le. A `-o szabaly.pdf` le is rajzolja őket.
the-script-printed = a szkript ezt írta ki: { $line }
no-counterexample = nincs ellenpélda, ezért ez a fájl nem készült el: { $path }
counting = Számolás
can-be-reached = { $positions } állás érhető el.
the-count-passes-38-digits = a szám 38 jegynél hosszabb; a legnagyobb, ami még elfér: --depth { $sequences }
sequences = Lépéssorok
only-for-a-picture = a --ply, az --arrow és a --map egyetlen állás képéhez való: add meg ezt is: -o NÉV.svg vagy -o NÉV.png
number-past-the-end = --number { $number }: a fájlban { $games } játszma van
doing-drawing = Rajzolás
unknown-file-type = .{ $other } fájlt nem lehet írni: használj .txt, .gif, .svg vagy .png kiterjesztést
ply-past-the-end = --ply { $ply }: ennek a játszmának az utolsó állása --ply { $plies }
arrow-write-two-squares-of-the-board = --arrow { $text }: a tábla két mezőjét add meg, például a1-a4
map-name-a-square-that = --map { $text }: olyan mezőt adj meg, amelyen áll bábu
map-this-is-part-of-a-tile = --map { $text }: ez egy több mezőt fedő lap része, amely nem állhat egyetlen mezőn
map-needs-a-position-in-which = a --map csak olyan állásban használható, amelyben minden bábu megengedett helyen áll
doing-solving = Megoldás
mistakes-are-not-known = { $game } ({ $board }) túl nagy a gyors megoldáshoz, ezért a hibák nem ismertek
step-is-passed-over = { $name } szabálytalan. { $fault }. Ez a lépés kimarad.
step-is-illegal = { $name } szabálytalan. { $fault }.
illegal = szabálytalan
there-are-no-moves-to-review = Nincs átnézhető lépés.
legal-and-no-mistakes = Minden lépés szabályos, és nincs hiba.
every-step-is-legal = Minden lépés szabályos.
either-player = bármelyik játékos
piece-on-square = { $piece }: { $square }
none = nincs
with-best-play = Hibátlan játékkal
winning-first-moves = Nyerő első lépések
winning-move-heading = Egy nyerő lépés
value-heading = Érték
a-winning-move = Egy nyerő lépés: { $step }.
there-is-no-value = Nincs értéke: ahhoz az kell, hogy az utolsó lépés nyerjen, és a játék mindig véget érjen.
values-by-board = { $game }: az érték táblánként
quick-is-sooner = minden állást felsorolunk. A --quick csak a győztest és egy nyerő lépést keresi meg, gyakran sokkal hamarabb
tables-out-of-reach = { $board }: túl sok az állás ahhoz, hogy mindet felsoroljuk, ezért csak a győztest és egy nyerő lépést keressük
json-lists-every-start = A --json minden kezdőállást felsorol.
grundy-needs-a-range = a --grundy több táblához való, például --board 1..12x1; egy táblánál az érték mindig megjelenik
number-of-starts = { $starts }
starts-heading = Kezdőállások
moves-to-win = Lépés a győzelemig
for-example-heading = Például
grundy-values-by-board = { $game }: a Grundy-érték az egyes táblákon
from-each-move-and-a-winning = Ebből az állásból: „{ $position }”, minden lépés és egy nyerő válasz rá:
grundy-values = Grundy-számok:
all-needs-a-game-whose = az --all csak olyan játékkal működik, amelyben a bábuk nem kerülnek fel vagy le, nem állnak egymásra, és nem hagynak nyomot
write-board-ranges = --board { $ranges }: 1 és { $limit } közötti tartományokat adj meg, például 2..9x2..9, 3x2..9 vagy 2..9
solving-board = Megoldás: { $board }
census-of-a-board = { $board }: { $positions } állásból { $first } { $first_wins }, { $second } { $second_wins }
who-wins = { $game }: ki nyer
who-wins-and-how-fast = { $game }: ki nyer, és legfeljebb hány lépésben
with-the-best-placing = A legjobb elhelyezéssel. Némelyik kezdőállásból más az eredmény.
