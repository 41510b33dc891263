title: 夜渡
genre: 武侠
intent: 写一个怕水的船夫怎样过河。
redlines: [人死不能复生。]
characters:
  - name: 沈舟
    aliases: [小舟, {text: 沈掌门, since: 3}]
    gender: male
    profile: 船夫，怕水。
    voice: 话少
    stages: [{text: 躲, from: 1}, 回头]
  - {name: 阿青, gender: female, profile: 守灯的人。}
relationships:
  - {people: [沈舟, 阿青], stages: [{text: 旧识, from: 1}]}
items: [{name: 青铜短剑, note: 船底的旧物。}]
places: [{name: 三道湾, note: 水最急的地方。}]
factions: [{name: 漕帮, note: 管着北岸。}]
terms: [{name: 夜钱, note: 夜里过河加收的钱。}]
rules: [{name: 渡规, note: 一船不载两姓。}]
progressions: [{name: 船行, ranks: [学徒, 舵手, 把头]}]
plotlines: [{name: 过河, state: active, chapters: [1, 3]}]
events: [{name: 上岸, due: 4}]
foreshadows: [{name: 铜铃, note: 船头的铃从不响。, planted: 1, due: 30}]
