import{a as tt}from"./chunk-XITIASYY.js";import{a as G}from"./chunk-Z5K5WMTN.js";import{b as Z}from"./chunk-AM3XN3PB.js";import"./chunk-F26W65YS.js";import"./chunk-7VEHWRLJ.js";import{a as $,b as V,c as Q,d as J,e as x,h as X,j as d}from"./chunk-757MXYNO.js";import{a as et}from"./chunk-OJJMGKQA.js";import{A as z,B as U,F as M,H as Y,I as j,L as q,M as A,Oa as W,b as r,d as m,ha as H,i as w,ia as _,j as D,ja as K,k as I,v as N,x as P}from"./chunk-NM3KUZTA.js";var f=class{problem="";#e=!1;constructor(t,o){this.results=t,this.redraw=o}async send(t){var n;let{results:o}=this,e=await o.press({label:"",warning:"",command:t});return e===null&&((n=o.notice)==null?void 0:n.tone)==="bad"&&(this.problem=o.notice.text,o.notify(null)),e}async whileBusy(t){this.#e||(this.#e=!0,this.problem="",this.redraw(),await t(),this.#e=!1,this.redraw())}draw(t,o,e,n){return r`
<form class=${t} @submit=${l=>{l.preventDefault();let c=new FormData(l.target);this.whileBusy(()=>n(c))}}>
${o}
<div class="form-foot">
${this.problem?r`<p class="bad" role="alert">${this.problem}</p>`:m}
<button class="primary" ?data-unready=${this.#e}>${e}</button>
</div>
</form>`}};async function h(s,t,o){let e=new w("new-game club"),n=null,a=async u=>{n=i.submit(u),await n&&e.close()},l=()=>e.show(t,c.draw("sheet-body",i.draw(),i.button(),a)),c=new f(s,l),i=o(c);return l(),await e.closed,n}function b(s,t,o,{isOptional:e=!1,hasFocus:n=!1}={}){return r`
<label class="field">${s}
<input name=${t} value=${o} ?required=${!e} ?autofocus=${n} autocomplete="off" dir="auto">
</label>`}function C(s,t,o,e){return r`
<label class="field">${s}
<input type="date" name=${t} value=${o} min=${e??m} max="9999-12-31" required>
</label>`}function y(s,t,o,e){let n=o.map(([a,l])=>r`<option value=${a} ?selected=${a===e}>${l}</option>`);return r`<label class="field">${s}<select name=${t} aria-label=${s}>${n}</select></label>`}function ot(s,t,o){let e=new d(s,()=>({type:"list_clubs"}),{givesCard:!0,afterCardChange:`/club/${t}#key=${o}`}),n=new f(e,e.redraw),a=async()=>{await n.send({type:"accept_invitation",club:t,key:o})&&s.giveWayTo(`/club/${t}`)},l=r`
<p class="strong">You are invited to be a leader of a club.</p>
<p>Leaders open its rooms, set its homework, and see every member's results.</p>
<p class="help">The invitation works once. Accept it on a device of your own.</p>`;return $(e,{up:{label:"Front page",path:"/"},title:()=>"Lead this club?",draw:()=>r`<div class="club narrow">${n.draw("card",l,"Become a leader",a)}</div>`})}async function st(s,t){for(let o=0;o===0||o<t.length;o+=2700){let e=btoa(String.fromCharCode(...t.subarray(o,o+2700))),n=await s.request({type:"upload",data:e,offset:o});if(n)return n;await new Promise(a=>setTimeout(a,20))}return null}var nt=`That is too large for a list of names: the most is ${256e3/1e3} kB. Paste just the names.`,ht="That file could not be opened. Choose it again, or paste the names.",g=class{version=0;#e="";#n=null;#s={column:"",namesakes:!1};#o=null;#l=-1;#t;#a;constructor(t,o){this.#t=t,this.#a=o}buttonLabel(t){return this.#o?t:"Check the names"}async submit(t){if(this.#l!==this.version)return await this.#r(),null;let{column:o,namesakes:e}=this.#s;return await this.#m()?this.#t.send({...t,column:o,...this.#a&&{namesakes:e}}):null}draw(){return r`${this.#n?this.#p(this.#n.name):this.#u()}${this.#d()}`}#u(){let t=o=>{this.#e=o.target.value,this.#i()};return r`
<label class="field">Names, one on each line
<textarea rows="6" dir="auto" autocomplete="off" spellcheck="false" .defaultValue=${this.#e}
@input=${t}></textarea>
</label>
<label class="field">Or a file: text, CSV or Excel
<input type="file" accept=".txt,.csv,.tsv,.xlsx" @change=${o=>this.#b(o.target)}>
</label>`}#p(t){return r`
<p class="aside">
<bdi class="strong">${t}</bdi>
<button type="button" class="small" @click=${()=>{this.#n=null,this.#i()}}>Remove the file</button>
</p>`}#d(){if(this.#o===null)return m;let{summary:t,columns:o,is_in_doubt:e}=this.#o;return r`
<div class="stack preview">
<p class="strong" role="status">${t}</p>
${o.length>1?this.#f(this.#o):m}
${e?m:this.#h(this.#o)}
</div>`}#h({names:t,notes:o,has_known_names:e}){let{namesakes:n}=this.#s,a=r`
<label class="switch">
<input type="checkbox" .checked=${n} @change=${()=>this.#c({namesakes:!n})}>
<span>Add names that the club has already <small class="help">For another person of the same name.</small></span>
</label>`,l=t.map(c=>r`<li><bdi translate="no">${c}</bdi></li>`);return r`
${o.map(c=>r`<p class="help">${c}</p>`)}
${e?a:m}
<ol aria-label="The names that were read">${l}</ol>`}#f({columns:t,column:o,is_in_doubt:e}){let n=this.#s.column||(e?"":o),a=t.map(({key:l,label:c})=>r`
<label class="switch" ?data-chosen=${l===n}>
<input type="radio" name="column" required .checked=${l===n} @change=${()=>this.#c({column:l})}>
<bdi>${c}</bdi>
</label>`);return r`<fieldset class="recipes"><legend>Where are the names?</legend>${a}</fieldset>`}async#b(t){var n;let o=(n=t.files)==null?void 0:n[0];if(o===void 0)return;let e=o.size>256e3?null:await o.arrayBuffer().catch(()=>null);if(e===null){t.value="",this.#t.problem=o.size>256e3?nt:ht,this.#t.redraw();return}this.#n={name:o.name,bytes:new Uint8Array(e)},this.#i(),await this.#t.whileBusy(()=>this.#r())}#i(){this.version+=1,this.#s={column:"",namesakes:!1},this.#o=null,this.#t.problem="",this.#t.redraw()}#c(t){this.version+=1,Object.assign(this.#s,t),this.#t.whileBusy(()=>this.#r())}async#r(){var a;let{version:t}=this,o=this.#o===null,e={type:"read_roster",club:this.#a,...this.#s},n=await this.#m()?await this.#t.send(e):null;t!==this.version?(this.#t.problem="",await this.#r()):n&&(this.#o=n[0],this.#l=t,this.#t.redraw(),o&&((a=document.querySelector(".preview"))==null||a.scrollIntoView({block:"nearest"})))}async#m(){var n;let t=((n=this.#n)==null?void 0:n.bytes)??new TextEncoder().encode(this.#e),{connection:o}=this.#t.results.asker,e=t.length>256e3?{message:nt}:await st(o,t);return this.#t.problem=(e==null?void 0:e.message)??"",e===null}};var ft="Print it now, or save it as a file to print somewhere else.";function S(s,t,o){let{label:e,warning:n,command:a}=t,l=async()=>{let c=await(t.fields.length>0?bt(s,t):s.press(t));c&&k(s,c,t.then)};return r`
<button class="${n?"danger":""} ${o===void 0?"":"small"}"
aria-label=${o?`${e}: ${o}`:m} data-subject=${JSON.stringify(a)} @click=${l}>
${e}
</button>`}function k(s,t,o){var e;if(o){let n=((e=s.notice)==null?void 0:e.text)??"";s.app.giveWayTo(o),s.app.announce(n)}else s.refreshQuietly();for(let n of t)n.type==="worksheet"?G(n,"Ready to print",ft):n.type==="club_secret"&&$t(n)}function bt(s,{label:t,warning:o,fields:e,command:n}){return h(s,t,a=>({draw:()=>[e.map(wt),o?r`<p class="bad">${o}</p>`:m],button:()=>"OK",submit(l){let c=e.map(({key:i,value:u})=>{let p=l.get(i);return[i,typeof u=="number"?Number(p):p]});return a.send({...n,...Object.fromEntries(c)})}}))}function wt({key:s,label:t,value:o,is_date:e,choices:n},a){return n.length>0?y(t,s,Object.entries(n),String(o)):e?C(t,s,String(o)):b(t,s,String(o),{isOptional:!0,hasFocus:a===0})}function $t({title:s,lines:t,card:o,link:e,qr:n}){let a=r`
<p class="address">${e}</p>
${Y(n,"QR code of the link")}`,l=r`
<div class="sheet-body">
${t.map(x)}
<div class="invitation" tabindex="0">${o?j({card:o,qr:n}):a}</div>
${W({text:o,url:e})}
</div>`;new w().show(s,l)}function at(s,t,{headings:o,rows:e}){let n=o.map(l=>l?r`<th scope="col">${l}</th>`:r`<td></td>`),a=e.map(([l,...c])=>r`
<tr>
<th scope="row">${rt(s,l)}</th>
${c.map(i=>r`<td>${rt(s,i)}</td>`)}
</tr>`);return r`
<div class="club-grid" role="group" aria-label=${t} tabindex="0" .style=${`--columns: ${o.length}`}>
<table>
<thead><tr>${n}</tr></thead>
<tbody>${a}</tbody>
</table>
</div>`}function rt(s,{text:t,path:o,tone:e="plain",button:n}){if(n)return S(s,n,t);let a=r`<bdi class=${e}>${t}</bdi>`;return o&&t?r`<a href=${o} data-subject=${o}>${a}</a>`:a}function lt(s,t,o){return r`<button class="primary" aria-haspopup="dialog" @click=${async()=>{let n=_(),a=await h(s,"New homework",l=>({draw:()=>gt(o),button:()=>"Set it",async submit(c){let i={title:c.get("title"),due:c.get("due"),tasks:yt(c)};return l.problem=kt(i.tasks.length,o.most_tasks),l.problem?null:l.send({type:"set_homework",club:t,...i,key:n(i)})}}));a&&k(s,a)}}>Set homework</button>`}function gt({lessons:s,levels:t,presets:o,most_tasks:e,today:n,due:a}){let l=s.map((c,i)=>r`
<label class="switch">
<input type="checkbox" name="lesson" value=${i+1}><span>${i+1}. ${c}</span>
</label>`);return r`
${b("Title, if you like","title","",{isOptional:!0})}
${C("Due","due",a,n)}
<div class="counts">
${it("Puzzles","puzzles",e)}
${y("Level","level",t.map(c=>[c,c]))}
${it("Games","games",e)}
${y("Board","preset",Object.entries(o))}
</div>
<p class="help">The board is for both puzzles and games.</p>
<fieldset class="lessons"><legend>Lessons</legend>${l}</fieldset>`}function it(s,t,o){return r`
<label class="field">${s}
<input name=${t} type="number" inputmode="numeric" min="0" max=${o} placeholder="0">
</label>`}function yt(s){let t={preset:s.get("preset")};return[...s.getAll("lesson").map(o=>({type:"lesson",lesson:Number(o)})),...Array(Number(s.get("puzzles"))).fill({type:"puzzle",level:s.get("level"),rules:t}),...Array(Number(s.get("games"))).fill({type:"code",rules:t})]}function kt(s,t){return s===0?"There is nothing to do yet. Tick a lesson, or give a number of puzzles or games.":s>t?`That makes ${s} tasks, and homework can have ${t}. Leave some out.`:""}function ct(s,t){return r`<button aria-haspopup="dialog" @click=${async()=>{let e=await h(s,"Add members",n=>{let a=new g(n,t);return{draw:()=>a.draw(),button:()=>a.buttonLabel("Add them"),submit:()=>a.submit({type:"add_members",club:t})}});e&&k(s,e)}}>Add members</button>`}function ut(s,t,{name:o,teams:e}){let n=i=>({type:"create",...i.room,club:t,features:z}),a=i=>u=>{let p=mt(u,()=>{},o,i);return s.press({label:"",warning:"",command:n(p)})},l=i=>h(s,"Rules and settings",u=>{let p=mt(i,u.redraw,o,{});return{draw:()=>p.draw(),button:()=>"Open the room",submit:()=>u.send(n(p))}}),c=r`
<button @click=${()=>R(s,a({mode:"teams",teams:e}))}>Open a room for the ${e} teams</button>`;return r`
<button class="primary" @click=${()=>R(s,a({}))}>Open a room</button>
${e>0?c:m}
<button aria-haspopup="dialog" @click=${()=>R(s,l)}>Choose the rules first</button>`}function mt(s,t,o,e){let n=s.recipes.find(a=>a.name==="class")??s.recipes[0];return new et(s,t,{name:o,recipe:{...n,settings:{...n.settings,...e}}})}async function R(s,t){var n;let o=await K();if(s.isClosed)return;if(o===null){s.notify({text:U.message,tone:"bad"});return}let e=(n=await t(o))==null?void 0:n.find(({type:a})=>a==="seated");e&&(N(e),s.app.go(`/${e.room}`))}function E(s,t){return t.sections.map(o=>vt(s,t,o))}function vt(s,{club:t,title:o},e){var v;let{title:n,lines:a=[],charts:l=[],notes:c=[],buttons:i=[]}=e,u=n||o,p=[e.new_room&&ut(s,t,e.new_room),e.new_homework&&lt(s,t,e.new_homework),e.new_members&&ct(s,t),...i.map(B=>S(s,B))].filter(Boolean);return r`
<div class="card">
${n?r`<h2><bdi>${n}</bdi></h2>`:m}
${a.map(x)}
${(v=e.links)!=null&&v.length?L(e.links):m}
${l.length>0?r`<div class="charts">${l.map(tt)}</div>`:m}
${e.grid?at(s,u,e.grid):m}
${e.standings?_t(u,e.standings):m}
${e.round?Z(s,e.round):m}
${c.map(B=>r`<p class="help">${B}</p>`)}
${p.length>0?r`<div class="buttons">${p}</div>`:m}
</div>`}function L(s){let t=s.map(({label:o,path:e,note:n,is_main:a})=>r`
<li>
<a class="button ${a?"primary":""}" href=${e} data-subject=${e}
target=${e.includes("#")?"_blank":m} @click=${()=>P(e)}>
<bdi>${o}</bdi> <small>${n}</small>
</a>
</li>`);return r`<ul class="links">${t}</ul>`}function _t(s,{headings:t,rows:o,caption:e}){return r`${X(s,t,o)}${e?r`<p class="help">${e}</p>`:m}`}function pt(s){let t=new d(s,()=>({type:"list_clubs"}),{givesCard:!0,afterCardChange:"/club"}),o=Ct(t);return $(t,{up:{label:"Front page",path:"/"},title:()=>"Run a club or class",draw:e=>r`
<div class="club narrow stack">
${e.clubs.length>0?xt(e):m}
<section class="card" aria-labelledby="new-club-title">
<h2 id="new-club-title">A new club</h2>
<p class="help">Each member gets a card to sign in with. Their games and homework are kept for you.</p>
${o()}
</section>
<p class="aside">
<span class="muted">Made a club before, at another address?</span>
<button class="small" @click=${()=>t.showCard("type")}>I have a card</button>
</p>
</div>`})}function xt({clubs:s}){let t=s.map(({club:o,title:e,member:n})=>({label:e,path:`/club/${o}`,note:n?"You are a member.":"You lead it.",is_main:!1}));return r`
<section class="card" aria-labelledby="clubs-title">
<h2 id="clubs-title">Your clubs</h2>
${L(t)}
</section>`}function Ct(s){let t=new f(s,s.redraw),o=new g(t,""),e=_(),n=async c=>{let i={name:c.get("name"),leader:c.get("leader")},u=await o.submit({type:"make_club",...i,key:e([i,o.version])});u&&s.app.go(`/club/${u[0].club}`)},a=I.recall("name")??"",l=()=>[b("Name of the club or class","name",""),b("Your name","leader",a),o.draw()];return()=>t.draw("stack",l(),o.buttonLabel("Make the club"),n)}var O=["not_member","not_leader","unknown_club","unknown_page","bad_card","bad_message"];function T(s,t){let o=setInterval(()=>{let{reply:e,refusal:n}=s;(e?t(e):n!==null&&!O.includes(n.code))&&document.visibilityState==="visible"&&s.refreshQuietly()},3e3);return()=>clearInterval(o)}function dt(s,t,o){let e=new d(s,()=>({type:"show_club",club:t,page:o}),{changesOften:!0,afterCardChange:location.pathname}),n=$(e,{up:{label:"Front page",path:"/"},nav:({up:i,member:u})=>[V(i),u?q(()=>s.giveWayTo("/")):Q(e)],title:i=>(i==null?void 0:i.title)??"A club",draw:i=>Ft(e,i),withoutCard:A(),whyCard:"This page is for the members and leaders of a club. Your card lets you in.",wayOn:i=>Et(e,i,o?`/club/${t}`:"")}),a=T(e,i=>i.changes_often),l=()=>document.querySelectorAll("dialog").forEach(i=>i.close()),c=!1;return{draw:n.draw,settle(){var i;(i=n.settle)==null||i.call(n),c&&e.asker.card===void 0&&l(),c=e.reply!==null},close(){a(),l(),n.close()}}}function Ft(s,t){let{card:o}=s.asker,e=!t.member,n=r`<p class="aside"><button class="small" @click=${()=>print()}>Print this page</button></p>`;return r`
<div class="club stack">
${e?m:r`<p class="muted">Hello, <bdi translate="no">${t.member}</bdi></p>`}
${t.tabs.length>0?St(t.tabs):m}
${o&&e?M(o,()=>s.showCard("mine"),{isLeader:e}):m}
${E(s,t)}
${e?n:m}
</div>`}function St(s){let t=s.map(({label:o,path:e,is_main:n})=>r`<a class="button" href=${e} aria-current=${n?"page":m}>${o}</a>`);return r`<nav class="tabs" aria-label="The club's pages">${t}</nav>`}function Et(s,{code:t},o){if(!O.includes(t))return null;let e=o&&["not_leader","unknown_page"].includes(t);return r`
${A()}
<div class="buttons">
${e?r`<a class="button primary" href=${o}>Club page</a>`:m}
<button class=${e?"":"primary"} @click=${()=>s.showCard("type")}>I have a card</button>
<a class="button" href="/">Front page</a>
</div>`}async function Tt(s,t,o){let e=new w("class-list"),n=()=>{let{reply:c,refusal:i,asker:u}=a,p=r`<p class=${i?"bad":"muted"}>${(i==null?void 0:i.message)??"Looking\u2026"}</p>`,v=r`
<div class="sheet-body club">
${D(u.connection)}
${c?E(a,c):p}
<div class="said" role="status">${J(a)}</div>
</div>`;e.show("Class list",v)},a=new d(s,()=>({type:"show_club",club:t,page:`rooms/${o}`}),{changesOften:!0,redraw:n}),l=T(a,()=>!0);n(),await e.closed,l(),a.close()}function ro(s,t,o){let e=H();return t===void 0?pt(s):e?ot(s,t,e):dt(s,t,o)}export{ro as openClubs,Tt as showClassList};
