# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: gatewright-valid-cron-job
  labels:
    app.kubernetes.io/managed-by: gatewright
  annotations:
    description: >-
      A CronJob has a schedule and a time zone that the API server can read, and a name that leaves room for its Jobs'.
    source: policies-src/validation/valid-cron-job/policy.ts
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - apiGroups:
          - batch
        apiVersions:
          - "*"
        operations:
          - CREATE
          - UPDATE
        resources:
          - cronjobs
  variables:
    - name: parameters
      expression: "dyn({'otherTimeZones': dyn([])})"
    - name: holds
      expression: "(object.?metadata.?name.orValue(null) != null ? object.metadata.name : '') != ''"
    - name: holds2
      expression: >-
        variables.holds || (object.?metadata.?generateName.orValue(null) != null ? object.metadata.generateName : '') ==
        ''
    - name: value
      expression: >-
        [[[object.?metadata.?generateName.orValue(null) != null ? object.metadata.generateName : ''].map(whole,
        whole.matches(r'[\x{10000}-\x{10FFFF}]') ? whole.split('').map(part, part < '\U00010000' ? part : part +
        '\ufffd').join() : whole)[0]].map(units, units.substring(0, units.size() < 58 ? units.size() :
        58))[0]].map(piece, piece.matches(r'[\x{10000}-\x{10FFFF}]') ?
        piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part < '\U00010000' || part.size() == 2 ?
        part.charAt(0) : '\ufffd').join() : piece)[0]
    - name: value2
      expression: variables.value + 'xxxxx'
    - name: finalName
      expression: >-
        variables.holds2 ? (object.?metadata.?name.orValue(null) != null ? object.metadata.name : '') : variables.value2
    - name: length
      expression: variables.finalName.size() + variables.finalName.findAll(r'[\x{10000}-\x{10FFFF}]').size()
    - name: holds3
      expression: 52 < variables.length
    - name: value3
      expression: string(variables.length)
    - name: value4
      expression: >-
        'the name has ' + variables.value3 + ' characters, and each Job\'s name adds 11 to it; use at most 52'
    - name: denialsAtLine32
      expression: "variables.holds3 ? (request.operation == 'CREATE' ? '\\n' + variables.value4 : '') : ''"
    - name: COUNTS
      expression: "['failedJobsHistoryLimit', 'startingDeadlineSeconds', 'successfulJobsHistoryLimit']"
    - name: denialsAtLine22
      expression: >-
        variables.COUNTS.map(key, object.?spec[?key].orValue(null) != null ? [[object.spec[key]].map(count, count < 0 ?
        dyn('is negative; use 0 or more') : null)[0]].map(error, error != null ? '\n' + ('spec.' + key + ' ' +
        string(int(object.spec[key])) + ' ' + error) : '')[0] : '').join()
    - name: holds4
      expression: >-
        (oldObject.?spec.?schedule.orValue(null) != null ? oldObject.spec.schedule : '').contains('TZ')
    - name: holds5
      expression: "!variables.holds4"
    - name: holds6
      expression: oldObject.?spec.orValue(null) == null || variables.holds5
    - name: holds7
      expression: "(object.?spec.?schedule.orValue(null) != null ? object.spec.schedule : '') != ''"
    - name: holds8
      expression: object.?spec.orValue(null) == null || variables.holds7
    - name: value5
      expression: >-
        object.?spec.orValue(null) == null ? null : object.?spec.?schedule.orValue(null) != null ? object.spec.schedule
        : ''
    - name: holds9
      expression: variables.value5 == null
    - name: holds10
      expression: "!variables.holds9"
    - name: items
      expression: "['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']"
    - name: value6
      expression: >-
        dyn({'title': dyn('month'), 'minimum': dyn(1), 'maximum': dyn(12), 'names': dyn(variables.items)})
    - name: value7
      expression: >-
        dyn({'title': dyn('day of the week'), 'minimum': dyn(0), 'maximum': dyn(6), 'names': dyn(['sun', 'mon', 'tue',
        'wed', 'thu', 'fri', 'sat'])})
    - name: FIELDS
      expression: >-
        [dyn({'title': dyn('minute'), 'minimum': dyn(0), 'maximum': dyn(59), 'names': dyn([])}), dyn({'title':
        dyn('hour'), 'minimum': dyn(0), 'maximum': dyn(23), 'names': dyn([])}), dyn({'title': dyn('day of the month'),
        'minimum': dyn(1), 'maximum': dyn(31), 'names': dyn([])}), variables.value6, variables.value7]
    - name: error
      expression: >-
        variables.value5.contains('TZ') ? 'names a time zone; move that to spec.timeZone' :
        variables.value5.startsWith('@') ?
        (variables.value5.matches('^@(?:yearly|annually|monthly|weekly|daily|midnight|hourly)$') ||
        variables.value5.matches(r'^@every
        [+\-]?(?:0|(?:(?:\d+(?:\.\d*)?|\.\d+)(?:ns|us|\x{B5}s|\x{3BC}s|ms|s|m|h))+)$') ? dyn(null) : 'is not a known
        shorthand; use @hourly, @daily, @weekly, @monthly, @yearly or one such as "@every 1h30m"') :
        [([variables.value5.findAll(r'[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]+', -1)].map(matches,
        variables.value5.findAll(r'(?s:.*?)(?:[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]+)', -1).transformList(index,
        piece, [piece, piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0].map(piece,
        piece[1]) + [[[variables.value5.matches(r'[\x{10000}-\x{10FFFF}]') ? variables.value5.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : variables.value5].map(units,
        units.substring([[[variables.value5.findAll(r'[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]+', -1)].map(matches,
        variables.value5.findAll(r'(?s:.*?)(?:[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]+)', -1).transformList(index,
        piece, [piece, piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0].map(piece,
        piece[0]).join('')].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at <
        0 ? (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]]).filter(word, word !=
        '')].map(words, words.size() != 5 ? 'does not have 5 fields; write the minute, hour, day of the month, month and
        day of the week' : dyn([variables.FIELDS.transformList(index, field,
        [dyn(words)[?index].orValue(dyn(null))].map(given, given != null ? given : '')[0].split(',').map(term, term !=
        '' && !(term.matches(r'^[^/]+(?:/\+?0*[1-9]\d{0,17})?$') && [term.split('/')[0].split('-')].map(ends,
        [ends[0]].map(first, first == '*' || first == '?' || ends.size() <= 2 && [first.matches(r'^\+?\d+$') ?
        dyn([first.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0]) :
        [[dyn(field.names.transformList(i, name, name == first.lowerAscii(), i))[?0].orValue(dyn(null))].map(given,
        given != null ? given : -1)[0]].map(index2, index2 < 0 ? -1 : int(field.minimum) + int(index2))[0]].map(from,
        from == from && field.minimum <= from && [[[dyn(ends)[?1].orValue(dyn(null))].map(given, given != null ? given :
        first)[0]].map(word, word.matches(r'^\+?\d+$') ? dyn([word.find(r'(?s)[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}](.*[^\t-\r
        \x{a0}\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}\x{feff}])?')].map(numeral,
        (numeral.matches('^-') ? -1.0 : 1.0) * [numeral.matches('^[+-]') ? numeral.substring(1) : numeral].map(unsigned,
        [unsigned.find('^[0-9]*')].map(leading, leading == '' ? double('NaN') : double(leading))[0])[0])[0]) :
        [[dyn(field.names.transformList(i, name, name == word.lowerAscii(), i))[?0].orValue(dyn(null))].map(given, given
        != null ? given : -1)[0]].map(index2, index2 < 0 ? -1 : int(field.minimum) + int(index2))[0])[0]].map(to, to ==
        to && from <= to && to <= field.maximum)[0])[0])[0])[0]), 'has "' + term + '" as its ' + field.title + '; use *
        or ' + string(int(field.minimum)) + ' to ' + string(int(field.maximum)) + ', in rising ranges and with steps
        above 0').map(item, item))].map(parts, [dyn(parts.transformMapEntry(part, items, [parts.transformList(earlier,
        items2, earlier < part ? items2.size() : 0).sum()].map(start, dyn(items.transformMapEntry(index, item, {start +
        index: dyn(item)})))[0]))].map(placed, placed.map(key, 0).transformList(position, unused,
        placed[position]))[0])[0])[?0].orValue(dyn(null)))[0]
    - name: holds11
      expression: variables.error == null
    - name: holds12
      expression: "!variables.holds11"
    - name: value8
      expression: "'spec.schedule \"' + variables.value5 + '\" ' + variables.error"
    - name: denialsAtLine222
      expression: >-
        variables.holds6 ? (variables.holds8 ? (variables.holds10 ? (variables.holds12 ? '\n' + variables.value8 : '') :
        '') : '') : ''
    - name: PLACES
      expression: >-
        dyn({'': dyn('\n    CET CST6CDT Cuba EET EST EST5EDT Egypt Eire Factory GB GB-Eire GMT GMT+0 GMT-0 GMT0
        Greenwich HST Hongkong\n    Iceland Iran Israel Jamaica Japan Kwajalein Libya MET MST MST7MDT NZ NZ-CHAT Navajo
        PRC PST8PDT Poland Portugal\n    ROC ROK Singapore Turkey UCT UTC Universal W-SU WET Zulu posixrules'),
        'Africa': dyn('\n    Abidjan Accra Addis_Ababa Algiers Asmara Asmera Bamako Bangui Banjul Bissau Blantyre
        Brazzaville Bujumbura\n    Cairo Casablanca Ceuta Conakry Dakar Dar_es_Salaam Djibouti Douala El_Aaiun Freetown
        Gaborone Harare\n    Johannesburg Juba Kampala Khartoum Kigali Kinshasa Lagos Libreville Lome Luanda Lubumbashi
        Lusaka Malabo Maputo\n    Maseru Mbabane Mogadishu Monrovia Nairobi Ndjamena Niamey Nouakchott Ouagadougou
        Porto-Novo Sao_Tome Timbuktu\n    Tripoli Tunis Windhoek'), 'America': dyn('\n    Adak Anchorage Anguilla
        Antigua Araguaina Argentina/Buenos_Aires Argentina/Catamarca Argentina/ComodRivadavia\n    Argentina/Cordoba
        Argentina/Jujuy Argentina/La_Rioja Argentina/Mendoza Argentina/Rio_Gallegos
        Argentina/Salta\n    Argentina/San_Juan Argentina/San_Luis Argentina/Tucuman Argentina/Ushuaia Aruba Asuncion
        Atikokan Atka Bahia\n    Bahia_Banderas Barbados Belem Belize Blanc-Sablon Boa_Vista Bogota Boise Buenos_Aires
        Cambridge_Bay\n    Campo_Grande Cancun Caracas Catamarca Cayenne Cayman Chicago Chihuahua Ciudad_Juarez
        Coral_Harbour Cordoba\n    Costa_Rica Coyhaique Creston Cuiaba Curacao Danmarkshavn Dawson Dawson_Creek Denver
        Detroit Dominica Edmonton\n    Eirunepe El_Salvador Ensenada Fort_Nelson Fort_Wayne Fortaleza Glace_Bay Godthab
        Goose_Bay Grand_Turk Grenada\n    Guadeloupe Guatemala Guayaquil Guyana Halifax Havana Hermosillo
        Indiana/Indianapolis Indiana/Knox\n    Indiana/Marengo Indiana/Petersburg Indiana/Tell_City Indiana/Vevay
        Indiana/Vincennes Indiana/Winamac\n    Indianapolis Inuvik Iqaluit Jamaica Jujuy Juneau Kentucky/Louisville
        Kentucky/Monticello Knox_IN Kralendijk\n    La_Paz Lima Los_Angeles Louisville Lower_Princes Maceio Managua
        Manaus Marigot Martinique Matamoros Mazatlan\n    Mendoza Menominee Merida Metlakatla Mexico_City Miquelon
        Moncton Monterrey Montevideo Montreal Montserrat\n    Nassau New_York Nipigon Nome Noronha North_Dakota/Beulah
        North_Dakota/Center North_Dakota/New_Salem Nuuk\n    Ojinaga Panama Pangnirtung Paramaribo Phoenix
        Port-au-Prince Port_of_Spain Porto_Acre Porto_Velho Puerto_Rico\n    Punta_Arenas Rainy_River Rankin_Inlet
        Recife Regina Resolute Rio_Branco Rosario Santa_Isabel Santarem Santiago\n    Santo_Domingo Sao_Paulo
        Scoresbysund Shiprock Sitka St_Barthelemy St_Johns St_Kitts St_Lucia St_Thomas\n    St_Vincent Swift_Current
        Tegucigalpa Thule Thunder_Bay Tijuana Toronto Tortola Vancouver Virgin Whitehorse\n    Winnipeg Yakutat
        Yellowknife'), 'Antarctica': dyn('\n    Casey Davis DumontDUrville Macquarie Mawson McMurdo Palmer Rothera
        South_Pole Syowa Troll Vostok'), 'Arctic': dyn('Longyearbyen'), 'Asia': dyn('\n    Aden Almaty Amman Anadyr
        Aqtau Aqtobe Ashgabat Ashkhabad Atyrau Baghdad Bahrain Baku Bangkok Barnaul Beirut\n    Bishkek Brunei Calcutta
        Chita Choibalsan Chongqing Chungking Colombo Dacca Damascus Dhaka Dili Dubai Dushanbe\n    Famagusta Gaza Harbin
        Hebron Ho_Chi_Minh Hong_Kong Hovd Irkutsk Istanbul Jakarta Jayapura Jerusalem Kabul\n    Kamchatka Karachi
        Kashgar Kathmandu Katmandu Khandyga Kolkata Krasnoyarsk Kuala_Lumpur Kuching Kuwait Macao\n    Macau Magadan
        Makassar Manila Muscat Nicosia Novokuznetsk Novosibirsk Omsk Oral Phnom_Penh Pontianak Pyongyang\n    Qatar
        Qostanay Qyzylorda Rangoon Riyadh Saigon Sakhalin Samarkand Seoul Shanghai Singapore Srednekolymsk
        Taipei\n    Tashkent Tbilisi Tehran Tel_Aviv Thimbu Thimphu Tokyo Tomsk Ujung_Pandang Ulaanbaatar Ulan_Bator
        Urumqi\n    Ust-Nera Vientiane Vladivostok Yakutsk Yangon Yekaterinburg Yerevan'), 'Atlantic': dyn('\n    Azores
        Bermuda Canary Cape_Verde Faeroe Faroe Jan_Mayen Madeira Reykjavik South_Georgia St_Helena Stanley'),
        'Australia': dyn('\n    ACT Adelaide Brisbane Broken_Hill Canberra Currie Darwin Eucla Hobart LHI Lindeman
        Lord_Howe Melbourne NSW\n    North Perth Queensland South Sydney Tasmania Victoria West Yancowinna'), 'Brazil':
        dyn('Acre DeNoronha East West'), 'Canada': dyn('Atlantic Central Eastern Mountain Newfoundland Pacific
        Saskatchewan Yukon'), 'Chile': dyn('Continental EasterIsland'), 'Etc': dyn('\n    GMT GMT+0 GMT+1 GMT+10 GMT+11
        GMT+12 GMT+2 GMT+3 GMT+4 GMT+5 GMT+6 GMT+7 GMT+8 GMT+9 GMT-0 GMT-1 GMT-10 GMT-11\n    GMT-12 GMT-13 GMT-14 GMT-2
        GMT-3 GMT-4 GMT-5 GMT-6 GMT-7 GMT-8 GMT-9 GMT0 Greenwich UCT UTC Universal Zulu'), 'Europe':
        dyn('\n    Amsterdam Andorra Astrakhan Athens Belfast Belgrade Berlin Bratislava Brussels Bucharest Budapest
        Busingen\n    Chisinau Copenhagen Dublin Gibraltar Guernsey Helsinki Isle_of_Man Istanbul Jersey Kaliningrad
        Kiev Kirov Kyiv\n    Lisbon Ljubljana London Luxembourg Madrid Malta Mariehamn Minsk Monaco Moscow Nicosia Oslo
        Paris Podgorica\n    Prague Riga Rome Samara San_Marino Sarajevo Saratov Simferopol Skopje Sofia Stockholm
        Tallinn Tirane Tiraspol\n    Ulyanovsk Uzhgorod Vaduz Vatican Vienna Vilnius Volgograd Warsaw Zagreb Zaporozhye
        Zurich'), 'Indian': dyn('Antananarivo Chagos Christmas Cocos Comoro Kerguelen Mahe Maldives Mauritius Mayotte
        Reunion'), 'Mexico': dyn('BajaNorte BajaSur General'), 'Pacific': dyn('\n    Apia Auckland Bougainville Chatham
        Chuuk Easter Efate Enderbury Fakaofo Fiji Funafuti Galapagos Gambier\n    Guadalcanal Guam Honolulu Johnston
        Kanton Kiritimati Kosrae Kwajalein Majuro Marquesas Midway Nauru Niue\n    Norfolk Noumea Pago_Pago Palau
        Pitcairn Pohnpei Ponape Port_Moresby Rarotonga Saipan Samoa Tahiti Tarawa\n    Tongatapu Truk Wake Wallis Yap'),
        'US': dyn('\n    Alaska Aleutian Arizona Central East-Indiana Eastern Hawaii Indiana-Starke Michigan Mountain
        Pacific Samoa')})
    - name: isTimeZone
      expression: >-
        [object.spec.timeZone.matches('^[^/]+/') ? object.spec.timeZone.split('/')[0] : ''].map(area, [area == '' ?
        object.spec.timeZone : [object.spec.timeZone.findAll('^[^/]+/', 1)].map(matches,
        object.spec.timeZone.findAll('(?s:.*?)(?:^[^/]+/)', 1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[1]).join('') +
        [[object.spec.timeZone.matches(r'[\x{10000}-\x{10FFFF}]') ? object.spec.timeZone.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : object.spec.timeZone].map(units,
        units.substring([[[object.spec.timeZone.findAll('^[^/]+/', 1)].map(matches,
        object.spec.timeZone.findAll('(?s:.*?)(?:^[^/]+/)', 1).transformList(index, piece, [piece, piece.substring(0,
        piece.size() - matches[index].size()), matches[index]]))[0].map(piece, piece[0]).join('')].map(whole,
        whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at < 0 ? (units.size() + at < 0 ? 0
        : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]].map(place, place != '' &&
        [variables.PLACES[?area].orValue(null) != null ? variables.PLACES[area] : ''].map(value,
        [[value.findAll(r'[\t-\r \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]+',
        -1)].map(matches, value.findAll(r'(?s:.*?)(?:[\t-\r
        \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]+)', -1).transformList(index,
        piece, [piece, piece.substring(0, piece.size() - matches[index].size()), matches[index]]))[0]].map(items, place
        in items.map(piece, piece[1]) + [[[value.matches(r'[\x{10000}-\x{10FFFF}]') ? value.split('').map(part, part <
        '\U00010000' ? part : part + '\ufffd').join() : value].map(units, units.substring([[items.map(piece,
        piece[0]).join('')].map(whole, whole.size() + whole.findAll(r'[\x{10000}-\x{10FFFF}]').size())[0]].map(at, at <
        0 ? (units.size() + at < 0 ? 0 : units.size() + at) : units.size() < at ? units.size() : at)[0]))[0]].map(piece,
        piece.matches(r'[\x{10000}-\x{10FFFF}]') ? piece.findAll(r'(?s)[\x{10000}-\x{10FFFF}]?.').map(part, part <
        '\U00010000' || part.size() == 2 ? part.charAt(0) : '\ufffd').join() : piece)[0]])[0])[0])[0])[0]
    - name: holds13
      expression: variables.isTimeZone || object.spec.timeZone in variables.parameters.otherTimeZones
    - name: error2
      expression: >-
        variables.holds13 ? dyn(null) : 'is not a known time zone; write an IANA name such as "Europe/Berlin" or
        "Etc/UTC"'
    - name: holds14
      expression: variables.error2 == null
    - name: holds15
      expression: "!variables.holds14"
    - name: value9
      expression: "'spec.timeZone \"' + object.spec.timeZone + '\" ' + variables.error2"
    - name: denialsAtLine223
      expression: >-
        object.?spec.?timeZone.orValue(dyn(null)) != oldObject.?spec.?timeZone.orValue(dyn(null)) ?
        (object.?spec.?timeZone.orValue(null) != null ? (variables.holds15 ? '\n' + variables.value9 : '') : '') : ''
    - name: onlyRemovesFinalizers
      expression: >-
        request.operation == 'UPDATE' && (oldObject.?metadata.?finalizers.orValue(null) != null ?
        oldObject.metadata.finalizers : []).exists(old, !(old in (object.?metadata.?finalizers.orValue(null) != null ?
        object.metadata.finalizers : []))) && (object.?metadata.?finalizers.orValue(null) != null ?
        object.metadata.finalizers : []).all(kept, kept in (oldObject.?metadata.?finalizers.orValue(null) != null ?
        oldObject.metadata.finalizers : [])) && [dyn(object.transformMap(key, value, !(key == 'metadata'), value)),
        dyn(object.metadata.transformMap(key, value, !(key in ['finalizers', 'generation', 'managedFields',
        'resourceVersion']), value))] == [dyn(oldObject.transformMap(key, value, !(key == 'metadata'), value)),
        dyn(oldObject.metadata.transformMap(key, value, !(key in ['finalizers', 'generation', 'managedFields',
        'resourceVersion']), value))]
    - name: findings
      expression: >-
        !variables.onlyRemovesFinalizers ? variables.denialsAtLine32 + variables.denialsAtLine22 +
        variables.denialsAtLine222 + variables.denialsAtLine223 : ''
  validations:
    - expression: variables.findings == ''
      messageExpression: >-
        [(variables.findings.size() > 16000 ? variables.findings.substring(0, 16000) :
        variables.findings).split('\n')].map(lines, [[lines.transformList(index, line, index <= 256 && line != '' &&
        lines.indexOf(line) == index, line).join(' | ')].map(whole, [bytes(whole).size()].map(length, length > 5109 ?
        whole.substring(0, [whole.size() - (length - 5109), 1277].max()) + ' [and more]' : variables.findings.size() >
        16000 || lines.size() > 257 ? whole + ' [and more]' : whole)[0])[0]].map(message, message.matches(r'\p{Cc}') ?
        message.split('').map(character, character.matches(r'\p{Cc}') ? ' ' : character).join() : message)[0])[0]
      message: the request breaks valid-cron-job
      reason: Forbidden
---
# Written by `gatewright build`. Do not edit.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: gatewright-valid-cron-job
  labels:
    app.kubernetes.io/managed-by: gatewright
spec:
  policyName: gatewright-valid-cron-job
  validationActions:
    - Deny
    - Audit
