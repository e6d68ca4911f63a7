/** Model-written: short forms that WordNet lacks or does not spell out, each followed by its long form. */
export const ACRONYMS = `AAA American Automobile Association|AARP American Association of Retired Persons
ABA American Bar Association|ABC American Broadcasting Company|ACLU American Civil Liberties Union
ACA Affordable Care Act|ACL anterior cruciate ligament|ADA American Dental Association
ADA Americans with Disabilities Act|ADHD attention deficit hyperactivity disorder|AFAIK as far as I know
AFK away from keyboard|AFL American Federation of Labor|AI artificial intelligence|AKA also known as
AMA American Medical Association|AMA ask me anything|AOL America Online|APB all points bulletin
API application programming interface|APR annual percentage rate|ASAP as soon as possible
ASL American Sign Language|ASMR autonomous sensory meridian response|ATM automated teller machine
ATV all terrain vehicle|AWOL absent without leave|BBC British Broadcasting Corporation|BCC blind carbon copy
BCE before the common era|BFF best friends forever|BLM Black Lives Matter|BLT bacon lettuce and tomato
BMI body mass index|BOGO buy one get one|BPM beats per minute|BRB be right back|BTU British thermal unit
BTW by the way|BYOB bring your own bottle|CBS Columbia Broadcasting System|CD compact disc|CD certificate of deposit
CDC Centers for Disease Control|CEO chief executive officer|CFO chief financial officer|CGI computer generated imagery
CIO Congress of Industrial Organizations|CNN Cable News Network|COD cash on delivery|COO chief operating officer
CPA certified public accountant|CPR cardiopulmonary resuscitation|CSA community supported agriculture
CSI crime scene investigation|CTO chief technology officer|DA district attorney|DEI diversity equity and inclusion
DIY do it yourself|DJ disc jockey|DM direct message|DMV Department of Motor Vehicles|DOB date of birth
DNC Democratic National Committee|DST daylight saving time|DUI driving under the influence|DVR digital video recorder
EDM electronic dance music|EGOT Emmy Grammy Oscar Tony|ELO Electric Light Orchestra|EMT emergency medical technician
ENT ear nose and throat|EOD end of day|ER emergency room|ERA earned run average|ERA Equal Rights Amendment
ESL English as a second language|ESP extra sensory perception|EST Eastern Standard Time|ETA estimated time of arrival
ETD estimated time of departure|ETF exchange traded fund|EU European Union|EV electric vehicle
EVOO extra virgin olive oil|FAQ frequently asked questions|FOMO fear of missing out|FTW for the win
FWIW for what it's worth|FYI for your information|GIF graphics interchange format|GMO genetically modified organism
GOAT greatest of all time|GOP Grand Old Party|GPA grade point average|GPS Global Positioning System
GRE Graduate Record Examination|HBCU historically Black colleges and universities|HBO Home Box Office
HIIT high intensity interval training|HMO health maintenance organization|HMS Her Majesty's Ship|HMU hit me up
HOV high occupancy vehicle|HR human resources|HVAC heating ventilation and air conditioning
IBM International Business Machines|ICU intensive care unit|ICYMI in case you missed it|IDK I don't know
IIRC if I recall correctly|IKR I know right|ILY I love you|IMHO in my humble opinion|IMO in my opinion
IOC International Olympic Committee|IPA India pale ale|IPO initial public offering|IRA individual retirement account
IRL in real life|ISP internet service provider|ISS International Space Station|IT information technology
IUD intrauterine device|IVF in vitro fertilization|JK just kidding|KFC Kentucky Fried Chicken
LARP live action role playing|LCD liquid crystal display|LED light emitting diode|LLC limited liability company
LGBT lesbian gay bisexual transgender|LLM large language model|LMK let me know|LOL laughing out loud
LSAT Law School Admission Test|LSU Louisiana State University|MADD Mothers Against Drunk Driving
MASH Mobile Army Surgical Hospital|MBA Master of Business Administration|MCAT Medical College Admission Test
MCU Marvel Cinematic Universe|MFA Master of Fine Arts|MGM Metro Goldwyn Mayer|MIA missing in action
MLB Major League Baseball|MLS Major League Soccer|MMA mixed martial arts|MOMA Museum of Modern Art
MPG miles per gallon|MPH miles per hour|MRE meal ready to eat|MRI magnetic resonance imaging
MSRP manufacturer's suggested retail price|MVP most valuable player|MYOB mind your own business
NAACP National Association for the Advancement of Colored People|NBA National Basketball Association
NBC National Broadcasting Company|NBD no big deal|NCAA National Collegiate Athletic Association
NDA non disclosure agreement|NEA National Endowment for the Arts|NEA National Education Association
NFL National Football League|NFT non fungible token|NGL not gonna lie|NHL National Hockey League
NIMBY not in my back yard|NPC non player character|NPR National Public Radio|NSFW not safe for work
NYC New York City|NYPD New York Police Department|NYU New York University|OBO or best offer
OCD obsessive compulsive disorder|OED Oxford English Dictionary|OMG oh my god|OMW on my way|OOO out of office
OTB off track betting|OTC over the counter|OTOH on the other hand|PAC political action committee
PBS Public Broadcasting Service|PDA public display of affection|PDF portable document format|PDQ pretty darn quick
PETA People for the Ethical Treatment of Animals|PGA Professional Golfers Association
PIN personal identification number|POTUS President of the United States|POV point of view|PPE personal protective equipment
PR public relations|PSA public service announcement|PSI pounds per square inch|PTA Parent Teacher Association
PTO paid time off|QED quod erat demonstrandum|RAF Royal Air Force|RBI runs batted in|RCA Radio Corporation of America
REM rapid eye movement|RIP rest in peace|RN registered nurse|ROFL rolling on the floor laughing|ROI return on investment
ROTC Reserve Officers Training Corps|RPG role playing game|RSVP repondez s'il vous plait|RV recreational vehicle
SAG Screen Actors Guild|SASE self addressed stamped envelope|SCOTUS Supreme Court of the United States
SEO search engine optimization|SETI search for extraterrestrial intelligence|SLR single lens reflex|SMH shaking my head
SMS short message service|SNL Saturday Night Live|SPCA Society for the Prevention of Cruelty to Animals
SPF sun protection factor|SRO standing room only|SSN Social Security number|SSR Soviet Socialist Republic
STEM science technology engineering and math|SUV sport utility vehicle|SWAK sealed with a kiss
SWAT special weapons and tactics|TA teaching assistant|TBA to be announced|TBD to be determined|TBH to be honest
TBT throwback Thursday|TCM Turner Classic Movies|TED technology entertainment design|TGIF thank God it's Friday
TIL today I learned|TKO technical knockout|TLC tender loving care|TLDR too long didn't read|TMI too much information
TSA Transportation Security Administration|TTYL talk to you later|TWA Trans World Airlines|UAE United Arab Emirates
UAW United Auto Workers|UCLA University of California Los Angeles|UFC Ultimate Fighting Championship
UFO unidentified flying object|UPC Universal Product Code|UPS United Parcel Service|URL uniform resource locator
USB universal serial bus|USC University of Southern California|USO United Service Organizations|UX user experience
VAT value added tax|VIN vehicle identification number|VIP very important person|VPN virtual private network
VR virtual reality|WFH work from home|WNBA Women's National Basketball Association|WWE World Wrestling Entertainment
YA young adult|YMCA Young Men's Christian Association|YMMV your mileage may vary|YOLO you only live once|YTD year to date`;

/** Model-written: words that are cut short rather than reduced to an initial. */
export const CLIPPINGS = `acad academy|acct account|adm admiral|admin administration|agcy agency|agt agent|alt altitude
amer American|amt amount|anon anonymous|ans answer|approx approximately|appt appointment|apt apartment|arr arrival
assn association|assoc association|asst assistant|attn attention|atty attorney|ave avenue|avg average|bldg building
blvd boulevard|capt captain|cent century|chap chapter|cmdr commander|col colonel|coll college|corp corporation
cpl corporal|ctr center|dept department|dir direction|dist district|div division|doz dozen|econ economic|educ education
elec electric|elev elevation|enc enclosure|encl enclosure|eng English|engr engineer|ens ensign|env envelope
esp especially|est estimated|estab established|etc et cetera|exec executive|ext extension|fed federal|fig figure
fwd forward|gal gallon|gen general|geog geography|govt government|hgt height|hosp hospital|hrs hours|hts heights
hwy highway|inc incorporated|init initial|ins insurance|inst institute|intl international|isl island|jct junction
lang language|lat latitude|lbs pounds|lieut lieutenant|ltd limited|maj major|mdse merchandise|med medical|mfr manufacturer
mgmt management|mgr manager|mil military|min minute|misc miscellaneous|mkt market|mos months|msg message|mss manuscripts
mtg meeting|mtge mortgage|mtn mountain|natl national|neg negative|nos numbers|obs obsolete|opp opposite|org organization
orig original|pct percent|pkg package|pkwy parkway|pop population|pres president|prof professor|pseud pseudonym
pvt private|qty quantity|rcpt receipt|recd received|reg regular|rel religion|rep representative|ret retired|rev reverend
rte route|sch school|sci science|sec second|secy secretary|sen senator|sgt sergeant|soc society|sta station|std standard
stmt statement|stn station|supt superintendent|syn synonym|syst system|tbsp tablespoon|tel telephone|temp temperature
terr territory|tpke turnpike|tsp teaspoon|univ university|vol volume|wks weeks|yds yards|yrs years`;
