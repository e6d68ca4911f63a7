const namesIn = (text: string): string[] => text.split(/\s+/);

/** Each language, with the places and people that a setter names to hint at it. */
export const LANGUAGE_HINTS = {
  French:
    namesIn(`French France Frenchman Paris Parisian Parisienne Nice Lyon Lyons Marseille Marseilles Cannes Caen
    Calais Dijon Lille Metz Nantes Nancy Nimes Rouen Reims Tours Toulouse Toulon Bordeaux Brest Avignon Arles Amiens
    Vichy Versailles Cherbourg Grenoble Orleans Provence Normandy Brittany Burgundy Alsace Quebec Montreal Haiti
    Senegal Seine Loire Rhone Sorbonne Louvre Gallic Havre Pierre Henri Jacques Rene Yves Marcel Michel Andre Emile
    Francois Etienne Gaston Alain Fifi Gigi Mimi Colette Yvette Marie Monet Manet Renoir Degas Matisse Proust Camus
    Sartre Balzac Moliere Voltaire Zola Hugo Dumas Debussy Ravel Satie Descartes Napoleon Macron Fr`),
  Spanish:
    namesIn(`Spanish Spain Spaniard Espana Espanol Madrid Barcelona Seville Sevilla Toledo Valencia Granada
    Malaga Cadiz Cordoba Pamplona Avila Leon Aragon Castile Mexico Mexican Acapulco Tijuana Cancun Oaxaca Juarez Baja
    Sonora Durango Monterrey Guadalajara Veracruz Yucatan Tampico Taxco Jalisco Chihuahua Cuba Cuban Havana Peru Lima
    Chile Santiago Bogota Colombia Cali Argentina Bolivia Ecuador Quito Caracas Panama Managua Uruguay Honduras
    Guatemala Juan Jose Pedro Pablo Carlos Diego Miguel Manuel Luis Pepe Paco Juanita Picasso Dali Goya Cervantes
    Neruda senor senora senorita Sp Span`),
  German:
    namesIn(`German Germany Deutschland Berlin Berliner Bonn Munich Munchen Hamburg Frankfurt Cologne Koln Essen
    Dresden Leipzig Bremen Stuttgart Dusseldorf Heidelberg Hanover Mannheim Ulm Aachen Emden Bavaria Bavarian Austria
    Austrian Vienna Wien Salzburg Graz Innsbruck Rhine Hans Fritz Franz Otto Klaus Dieter Helmut Wolfgang Ludwig
    Goethe Kant Hesse Mann Bach Brahms Beethoven Mozart Wagner Freud Nietzsche Merkel Herr Frau Ger`),
  Italian:
    namesIn(`Italian Italy Italia Rome Roma Milan Milano Naples Napoli Venice Venezia Florence Firenze Turin
    Torino Genoa Genova Pisa Siena Verona Padua Parma Palermo Bologna Salerno Sorrento Capri Sicily Tuscany Trieste
    Assisi Modena Luigi Mario Gino Giovanni Giuseppe Enrico Dante Verdi Puccini Rossini Fellini Pavarotti Ital`),
  Latin:
    namesIn(`Latin Roman Romans Rome Caesar Cato Cicero Ovid Livy Nero Virgil Vergil Horace Brutus Seneca Pliny
    Tacitus Catullus Claudius Augustus Marcus Cassius Flavius Tiberius Caligula Forum Lat`),
  Portuguese: namesIn(`Portuguese Portugal Lisbon Lisboa Porto Oporto Brazil Brazilian Brasilia Rio Paulo`),
  Japanese: namesIn(`Japanese Japan Tokyo Osaka Kyoto Kobe Nagano Sapporo Yokohama Honshu`),
  Hawaiian: namesIn(`Hawaiian Hawaii Honolulu Hilo Maui Oahu Kauai Waikiki Kona Lanai`),
  Russian: namesIn(`Russian Russia Moscow Omsk Petersburg Ivan Boris Putin Tolstoy`),
  Hebrew: namesIn(`Hebrew Israel Israeli Haifa Aviv Jerusalem`),
  Scots:
    namesIn(`Scots Scot Scottish Scotland Scotsman Glasgow Edinburgh Dundee Aberdeen Ayr Highlands Highland
    Highlander Burns Angus Inverness`),
};
export type Language = keyof typeof LANGUAGE_HINTS;

export const COLUMN_LANGUAGES: Language[] = ['French', 'Spanish', 'German', 'Italian', 'Latin'];

/** From 1 up, in each language. */
export const NUMBER_WORDS: Partial<Record<Language, string[]>> = {
  French: namesIn(
    'un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize',
  ),
  Spanish: namesIn('uno/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince'),
  German: namesIn('eins/ein/eine zwei drei vier funf sechs sieben acht neun zehn elf zwolf'),
  Italian: namesIn('uno/una due tre quattro cinque sei sette otto nove dieci undici dodici'),
  Latin: namesIn('unus/unum duo tres quattuor quinque sex septem octo novem decem'),
};

/** Model-written. English, then the column languages; a slash separates alternatives and accents are left off. */
export const TRANSLATIONS = `
after|apres|despues|nach|dopo|post
afternoon||tarde|nachmittag|pomeriggio|
again|encore||wieder|ancora|iterum
against|contre|contra|gegen|contro|contra
air|air|aire|luft|aria|aer
alas|helas|ay|ach|ahime|eheu
all/everything|tout/tous/toute|todo/todos/toda|alle/alles|tutto/tutti|omnia/omnes
alone|seul/seule|solo/sola|allein|solo|solus
already|deja|ya|schon|gia|iam
also/too|aussi|tambien|auch|anche|etiam
always|toujours|siempre|immer|sempre|semper
and|et|y|und|e|et
angel|ange|angel|engel|angelo|angelus
apple|pomme|manzana|apfel|mela|malum
april|avril|abril||aprile|
are|sont/etes|son/eres/estas/estan|sind|sono|sunt
arm|bras|brazo||braccio|
art|art|arte|kunst|arte|ars
august|aout|agosto||agosto|
aunt|tante|tia|tante|zia|amita
autumn/fall|automne|otono|herbst|autunno|
baby|bebe|bebe/nene/nena||bambino|infans
bad|mal/mauvais|malo/mala/mal|schlecht|cattivo|malus
bath/bathroom|bain|bano|bad|bagno|
be/to be|etre|ser/estar|sein|essere|esse
beach|plage|playa|strand|spiaggia/lido|
bear|ours|oso/osa|bar|orso|ursa/ursus
beast|bete|bestia|tier|bestia|
beautiful/pretty|belle/beau/joli/jolie|bella/bonita/linda|schon|bella/bello|
bed|lit|cama|bett|letto|
beer|biere|cerveza|bier|birra|
before|avant|antes|vor|prima|ante
behold|voila|||ecco|ecce
between|entre|entre|zwischen|tra/fra|inter
big/large|grand/grande/gros|grande|gross|grande|magnus/magna
bird|oiseau|ave/pajaro|vogel|uccello|avis
black|noir/noire|negro|schwarz|nero|ater
blue|bleu|azul|blau|blu/azzurro|
book|livre|libro|buch|libro|liber
born|nee/ne|nacido|geboren|nato|natus
boy|garcon|nino/chico/muchacho|junge/knabe|ragazzo|puer
bread|pain|pan|brot|pane|panis
bridge|pont|puente|brucke|ponte|pons
brother|frere|hermano|bruder|fratello|frater
bull|taureau|toro|stier|toro|taurus
but|mais|pero|aber|ma|sed
butter|beurre|mantequilla||burro|
cake|gateau|torta/pastel|kuchen/torte|torta|
cat|chat/chatte|gato/gata|katze|gatto|felis
chair|chaise|silla|stuhl|sedia|
cheers/health|sante|salud|prost/prosit|salute|
cheese|fromage|queso|kase|formaggio|
chicken|poulet|pollo|huhn|pollo|
child|enfant|nino/nina|kind|bambino|
christmas|noel|navidad|weihnachten|natale|
church|eglise|iglesia|kirche|chiesa|ecclesia
city/town|ville/cite|ciudad/pueblo|stadt|citta|urbs
coffee|cafe|cafe|kaffee|caffe|
cold|froid|frio/fria|kalt|freddo|
cow|vache|vaca|kuh|mucca|vacca
dance|danse|baile|tanz|ballo|
daughter|fille|hija|tochter|figlia|filia
day|jour|dia|tag|giorno|dies/diem
days|jours|dias|tage|giorni|dies
dear|cher/chere/cheri/cherie|querido/querida|lieb/liebe|caro/cara|carus
death|mort|muerte|tod|morte|mors
december|decembre|diciembre|dezember|dicembre|
dinner|diner|cena|abendessen|cena|cena
dog|chien|perro|hund|cane|canis
door|porte|puerta|tur|porta|porta
dream|reve|sueno|traum|sogno|
earth/land|terre|tierra|erde|terra|terra
east|est|este|ost/osten|est|oriens
egg|oeuf|huevo|ei|uovo|ovum
eggs|oeufs|huevos|eier|uova|ova
end|fin|fin|ende|fine|finis
enough|assez|basta|genug|basta|satis
evening|soir|tarde/noche|abend|sera|vesper
eye|oeil|ojo|auge|occhio|oculus
eyes|yeux|ojos|augen|occhi|oculi
father/dad|pere|padre/papa|vater|padre|pater
february|fevrier|febrero|februar|febbraio|
fire|feu|fuego|feuer|fuoco|ignis
first|premier|primero/primera|erste/erst|primo/prima|primus
fish|poisson|pez/pescado|fisch|pesce|piscis
flower|fleur|flor|blume|fiore|flos
foot|pied|pie|fuss|piede|pes
for|pour|por/para|fur|per|pro
friday|vendredi|viernes|freitag|venerdi|
friend/pal/buddy|ami/amie|amigo/amiga|freund|amico/amica|amicus
friends/pals|amis/amies|amigos/amigas|freunde|amici|amici
game|jeu|juego|spiel|gioco|ludus
girl|fille|nina/chica/muchacha|madchen|ragazza|puella
god|dieu|dios|gott|dio|deus/deo/dei
gold|or|oro|gold|oro|aurum
good|bon/bonne|bueno/buena|gut|buono/buona|bonus/bona
goodbye/bye/farewell/so long|adieu/au revoir|adios/hasta luego|tschuss/auf wiedersehen|ciao/addio/arrivederci|vale/ave
grandmother/grandma|grandmere|abuela|oma|nonna|avia
grandfather/grandpa|grandpere|abuelo|opa|nonno|avus
green|vert/verte|verde|grun|verde|
hand|main|mano|hand|mano|manus
happy|heureux|feliz|froh|felice|felix
hat|chapeau|sombrero|hut|cappello|
have/to have|avoir|tener|haben|avere|habere
he|il|el|er|lui/egli|is
head|tete|cabeza|kopf|testa/capo|caput
heart|coeur|corazon|herz|cuore|cor
heaven/sky|ciel|cielo|himmel|cielo|caelum
hello/hi/greeting|salut/bonjour/allo|hola|hallo|ciao|ave/salve
here|ici|aqui/aca|hier|qui/qua|hic
his/her|son/ses/sa|su/sus|sein/ihr|suo/sua|eius
horse|cheval|caballo|pferd|cavallo|equus
hot|chaud|caliente|heiss|caldo|
hour|heure|hora|stunde/uhr|ora|hora
hours|heures|horas|stunden|ore|horae
house/home|maison|casa|haus/heim|casa|domus
how|comment|como|wie|come|
hundred|cent|cien/ciento|hundert|cento|centum
husband|mari|esposo/marido|mann|marito|
i|je|yo|ich|io|ego
i am|suis|soy/estoy|bin|sono|sum
i love|aime|amo|liebe|amo|amo
ice|glace|hielo|eis|ghiaccio|
idea|idee|idea|idee|idea|
is|est|es/esta|ist|e|est
island/isle|ile|isla|insel|isola|insula
islands|iles|islas|inseln|isole|
january|janvier|enero|januar|gennaio|
july|juillet|julio|juli|luglio|
june|juin|junio|juni|giugno|
king|roi|rey|konig|re|rex
kiss|baiser/bise|beso|kuss|bacio|
lady/mrs/madam|madame/mme/dame|senora/sra/dona/dama|frau/dame|signora/donna|domina
lake|lac|lago|see|lago|lacus
law|loi|ley|recht|legge|lex
life|vie|vida|leben|vita|vita
light|lumiere|luz|licht|luce|lux
little/small|petit/petite/peu|poco/chico/pequeno|klein/kleine|poco/piccolo|parvus
love|amour/aimer|amor/amar|liebe|amore/amare|amor/amare
man|homme|hombre|mann|uomo|vir/homo
march|mars|marzo|marz|marzo|
may|mai|mayo|mai|maggio|
me|moi|mi|mich/mir|mi|
meat|viande|carne|fleisch|carne|
milk|lait|leche|milch|latte|lac
mine/my|mon/mes/a moi/ma|mio/mia/mis|mein/meine|mio/mia|meus/mea
miss|mademoiselle/mlle|senorita/srta|fraulein|signorina|
mister/mr/sir/gentleman|monsieur|senor/don|herr|signor/signore|dominus
monday|lundi|lunes|montag|lunedi|
money|argent|dinero|geld|soldi|pecunia
month|mois|mes|monat|mese|mensis
moon|lune|luna|mond|luna|luna
more|plus|mas|mehr|piu|plus
morning|matin|manana|morgen|mattina|
mother/mom|mere/maman|madre/mama|mutter|madre/mamma|mater
mountain|mont/montagne|monte/montana|berg|monte|mons
much/a lot|beaucoup|mucho|viel|molto|multum
name|nom|nombre|name|nome|nomen
never|jamais|nunca|nie|mai|numquam
new|nouveau/neuf|nuevo/nueva|neu/neue|nuovo/nuova|novus/nova
night|nuit|noche|nacht|notte|nox
no/refusal/denial|non|no|nein|no|non
north|nord|norte|nord|nord|
nothing/zilch|rien|nada|nichts|niente/nulla|nihil/nil
now|maintenant|ahora|jetzt/nun|ora/adesso|nunc
old|vieux|viejo/vieja|alt/alte|vecchio|vetus
other/another|autre|otro/otra|andere|altro/altra|alius/alia
others|autres|otros/otras|andere|altri|alii/alia
our|notre/nos|nuestro|unser|nostro/nostra|noster
over/above/on|sur|sobre|uber/auf|sopra|super/supra
peace|paix|paz|frieden|pace|pax
please|sil vous plait/svp|por favor|bitte|prego/per favore|
queen|reine|reina|konigin|regina|regina
rain|pluie|lluvia|regen|pioggia|
red|rouge|rojo/roja|rot|rosso/rossa|ruber
rice|riz|arroz|reis|riso|
river|fleuve/riviere|rio|fluss|fiume|flumen
room|salle/chambre|sala/cuarto|zimmer/raum|stanza/sala|
saint|saint/sainte/ste|san/santo/santa|sankt|santo/santa|sanctus
salt|sel|sal|salz|sale|sal
saturday|samedi|sabado|samstag|sabato|
school|ecole/lycee|escuela|schule|scuola|schola
sea|mer|mar|meer/see|mare|mare
she|elle|ella|sie|lei/ella/essa|ea
silver|argent|plata|silber|argento|argentum
sister|soeur|hermana|schwester|sorella|soror
snow|neige|nieve|schnee|neve|nix
son|fils|hijo|sohn|figlio|filius
song|chanson|cancion/canto|lied|canzone/canto|carmen
soul|ame|alma|seele|anima|anima
south|sud|sur|sud|sud|
spring|printemps|primavera|fruhling|primavera|ver
star|etoile|estrella|stern|stella|stella
state|etat|estado|staat|stato|
street/road|rue|calle/camino|strasse|via/strada|via/iter
student/pupil|eleve|alumno|schuler|alunno|
summer|ete|verano|sommer|estate|aestas
sun|soleil|sol|sonne|sole|sol
sunday|dimanche|domingo|sonntag|domenica|
sweet|doux|dulce|suss|dolce|dulcis
table|table|mesa|tisch|tavola|mensa
tea|the|te|tee|te|
thanks/thank you|merci|gracias|danke|grazie|gratias
that|cela/que|eso/esa/ese|das/dass|quello|ille
the/article|les/le/la/une|los/las/el/una|der/die/das/ein/eine|il/gli/una|
then|alors/puis|entonces/luego|dann|poi/allora|tum
there|la|alli/alla/ahi|dort/da|li/la|ibi
therefore|donc||also|dunque|ergo
these|ces|estos/estas|diese|questi|haec
they/them|ils/elles/eux|ellos/ellas|sie|loro/essi|
thing|chose|cosa|ding|cosa|res
this|ceci/cet/cette|esto/esta/este|dies/diese|questo/questa|hoc/hic
those|ceux|esos/esas|jene|quelli|
thousand|mille|mil|tausend|mille|mille
thursday|jeudi|jueves|donnerstag|giovedi|
time|temps/fois|tiempo/vez|zeit|tempo|tempus
today|aujourdhui|hoy|heute|oggi|hodie
tomorrow|demain|manana|morgen|domani|cras
tree|arbre|arbol|baum|albero|arbor
tuesday|mardi|martes|dienstag|martedi|
uncle|oncle|tio|onkel|zio|
under|sous|bajo|unter|sotto|sub
very|tres|muy|sehr|molto/assai|
war|guerre|guerra|krieg|guerra|bellum
was|etait|era/fue|war|era|erat
water|eau|agua|wasser|acqua|aqua
wave|onde/vague|ola/onda|welle|onda|unda
we/us|nous|nosotros/nos|wir/uns|noi|nos
wednesday|mercredi|miercoles|mittwoch|mercoledi|
week|semaine|semana|woche|settimana|
well|bien|bien|gut|bene|bene
west|ouest|oeste|west|ovest|
what|quoi/que|que|was|che/cosa|quid
when|quand|cuando|wann|quando|quando
where|ou|donde|wo|dove|ubi
white|blanc/blanche|blanco/blanca|weiss|bianco/bianca|albus/alba
who|qui|quien|wer|chi|quis
why|pourquoi|por que|warum|perche|cur
wife|femme/epouse|esposa|frau|moglie|uxor
wine|vin|vino|wein|vino|vinum
winter|hiver|invierno|winter|inverno|hiems
with|avec|con|mit|con|cum
without|sans|sin|ohne|senza|sine
woman|femme|mujer|frau|donna|femina
word|mot|palabra|wort|parola|verbum
work|travail/oeuvre|trabajo/obra|arbeit/werk|lavoro/opera|opus
world|monde|mundo|welt|mondo|mundus
year|an/annee|ano|jahr|anno|annus/anno/annum
years|ans/annees|anos|jahre|anni|anni
yellow|jaune|amarillo|gelb|giallo|
yes|oui|si|ja|si|ita
yesterday|hier|ayer|gestern|ieri|heri
you|vous/toi/tu|usted/tu|sie/du|voi/tu|vos/tu
your|votre/tes/ton|tus/su|dein/ihr|tuo/tua|tuus`;

/** English, then the word, for languages of which crosswords use only a few. */
export const SHORT_GLOSSARIES: Partial<Record<Language, string>> = {
  Portuguese: `hello:ola, yes:sim, no:nao, thanks/thank you:obrigado/obrigada, she:ela, he:ele, saint:sao, river:rio,
    year:ano, day:dia, water:agua, good:bom/boa, sun:sol, sea:mar, gold:ouro, mother:mae, father:pai, street:rua`,
  Japanese: `yes:hai, no:iie, thanks/thank you:arigato/domo, goodbye/farewell:sayonara, hello:konnichiwa, cat:neko,
    teacher:sensei, dog:inu, mountain:yama, cute:kawaii, cheers:kanpai, tea:cha/ocha, eel:unagi, sash:obi, one:ichi`,
  Hawaiian: `hello/goodbye/love/greeting:aloha, thanks/thank you:mahalo, family:ohana, woman:wahine, man:kane,
    mountain:mauna, child:keiki, feast:luau, porch/veranda:lanai, quick:wiki, ocean:moana, house:hale, goose:nene`,
  Russian: `yes:da, no/refusal/denial:nyet, peace/world:mir, thanks/thank you:spasibo, grandmother/grandma:babushka,
    truth:pravda, openness:glasnost, comrade:tovarich, cottage:dacha, pancakes:blini`,
  Hebrew: `peace/hello/goodbye:shalom, life:chai, son:ben, father:abba, day:yom, head:rosh, good:tov, luck:mazel,
    thanks/thank you:toda, hill:tel, house:beth, spring:aviv`,
  Scots: `no/not/refusal/denial:nae, one:ane, two:twa, small/tiny:wee/sma, since:syne, old:auld, hillside/slope:brae,
    lake:loch, child:bairn, go:gae, know:ken, church:kirk, pretty:bonny/bonnie, uncle:eme, own:ain, from:frae,
    snow:sna, girl:lass/lassie, boy:lad/laddie, have:hae, so:sae, to:tae, valley:glen, good:guid, more:mair`,
};
