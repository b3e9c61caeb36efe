import{a as I}from"./chunk-4LZRB2CM.js";import{a as B}from"./chunk-RRP5V36I.js";import{a as P}from"./chunk-EABJ35NK.js";import{a as z}from"./chunk-CZQKA4VE.js";import{b as v,f as N,k}from"./chunk-H4JX5TAR.js";import{C as S,K as T,S as L,T as O,Xa as R,b as A,c as y,e as a,g as u,l as n,n as g,p as C,z as E}from"./chunk-YTMG2MSN.js";var d=class{problem="";#t=!1;constructor(t,e){this.results=t,this.redraw=e}async send(t){var s;let{results:e}=this,r=await e.press({label:"",warning:"",command:t});return r===null&&((s=e.notice)==null?void 0:s.tone)==="bad"&&(this.problem=e.notice.text,e.notify(null)),r}async whileBusy(t){this.#t||(this.#t=!0,this.problem="",this.redraw(),await t(),this.#t=!1,this.redraw())}draw(t,e,r,s){return a`
<form class=${t} @submit=${l=>{l.preventDefault();let c=new FormData(l.target);this.whileBusy(()=>s(c))}}>
${e}
<div class="form-foot">
${this.problem?a`<p class="bad" role="alert">${this.problem}</p>`:u}
<button class="primary" ?data-unready=${this.#t}>${r}</button>
</div>
</form>`}};async function p(o,t,e){let r=new g("new-game club"),s=null,i=async f=>{s=m.submit(f),await s&&r.close()},l=()=>r.show(t,c.draw("sheet-body",m.draw(),m.button(),i)),c=new d(o,l),m=e(c);return l(),await r.closed,s}function h(o,t,e,{isOptional:r=!1,hasFocus:s=!1}={}){return a`
<label class="field">${o}
<input name=${t} value=${e} ?required=${!r} ?autofocus=${s} autocomplete="off" dir="auto">
</label>`}function x(o,t,e,r){return a`
<label class="field">${o}
<input type="date" name=${t} value=${e} min=${r??u} max="9999-12-31" required>
</label>`}function w(o,t,e,r){let s=e.map(([i,l])=>a`<option value=${i} ?selected=${i===r}>${l}</option>`);return a`<label class="field">${o}<select name=${t} aria-label=${o}>${s}</select></label>`}function U(o,t,e){let r=new k(o,()=>({type:"list_clubs"}),{givesCard:!0,afterCardChange:`/club/${t}#key=${e}`}),s=new d(r,r.redraw),i=async()=>{await s.send({type:"accept_invitation",club:t,key:e})&&o.giveWayTo(`/club/${t}`)},l=a`
<p class="strong">${n.tr("You are invited to be a leader of a club.")}</p>
<p>${n.tr("Leaders open its rooms, set its homework, and see every member's results.")}</p>
<p class="help">${n.tr("The invitation works once. Accept it on a device of your own.")}</p>`;return v(r,{up:{label:n.tr("Front page"),path:"/"},title:()=>n.tr("Lead this club?"),draw:()=>a`<div class="club narrow">${s.draw("card",l,n.tr("Become a leader"),i)}</div>`})}async function D(o,t){for(let e=0;e===0||e<t.length;e+=2700){let r=btoa(String.fromCharCode(...t.subarray(e,e+2700))),s=await o.request({type:"upload",data:r,offset:e});if(s)return s;await new Promise(i=>setTimeout(i,20))}return null}var M=n.tr("That is too large for a list of names: the most is {size} kB. Paste just the names.",{size:256e3/1e3}),V=n.tr("That file could not be opened. Choose it again, or paste the names."),b=class{version=0;#t="";#s=null;#r={column:"",namesakes:!1};#o=null;#l=-1;#e;#i;constructor(t,e){this.#e=t,this.#i=e}buttonLabel(t){return this.#o?t:n.tr("Check the names")}async submit(t){if(this.#l!==this.version)return await this.#n(),null;let{column:e,namesakes:r}=this.#r;return await this.#m()?this.#e.send({...t,column:e,...this.#i&&{namesakes:r}}):null}draw(){return a`${this.#s?this.#p(this.#s.name):this.#u()}${this.#d()}`}#u(){let t=e=>{this.#t=e.target.value,this.#a()};return a`
<label class="field">${n.tr("Names, one on each line")}
<textarea rows="6" dir="auto" autocomplete="off" spellcheck="false" .defaultValue=${this.#t}
@input=${t}></textarea>
</label>
<label class="field">${n.tr("Or a file: text, CSV or Excel")}
<input type="file" accept=".txt,.csv,.tsv,.xlsx" @change=${e=>this.#b(e.target)}>
</label>`}#p(t){return a`
<p class="aside">
<bdi class="strong">${t}</bdi>
<button type="button" class="small" @click=${()=>{this.#s=null,this.#a()}}>${n.tr("Remove the file")}</button>
</p>`}#d(){if(this.#o===null)return u;let{summary:t,columns:e,is_in_doubt:r}=this.#o;return a`
<div class="stack preview">
<p class="strong" role="status">${t}</p>
${e.length>1?this.#f(this.#o):u}
${r?u:this.#h(this.#o)}
</div>`}#h({names:t,notes:e,has_known_names:r}){let{namesakes:s}=this.#r,i=a`
<label class="switch">
<input type="checkbox" .checked=${s} @change=${()=>this.#c({namesakes:!s})}>
<span>
${n.tr("Add names that the club has already")}
<small class="help">${n.tr("For another person of the same name.")}</small>
</span>
</label>`,l=t.map(c=>a`<li><bdi translate="no">${c}</bdi></li>`);return a`
${e.map(c=>a`<p class="help">${c}</p>`)}
${r?i:u}
<ol aria-label=${n.tr("The names that were read")}>${l}</ol>`}#f({columns:t,column:e,is_in_doubt:r}){let s=this.#r.column||(r?"":e),i=t.map(({key:l,label:c})=>a`
<label class="switch" ?data-chosen=${l===s}>
<input type="radio" name="column" required .checked=${l===s} @change=${()=>this.#c({column:l})}>
<bdi>${c}</bdi>
</label>`);return a`<fieldset class="recipes"><legend>${n.tr("Where are the names?")}</legend>${i}</fieldset>`}async#b(t){var s;let e=(s=t.files)==null?void 0:s[0];if(e===void 0)return;let r=e.size>256e3?null:await e.arrayBuffer().catch(()=>null);if(r===null){t.value="",this.#e.problem=e.size>256e3?M:V,this.#e.redraw();return}this.#s={name:e.name,bytes:new Uint8Array(r)},this.#a(),await this.#e.whileBusy(()=>this.#n())}#a(){this.version+=1,this.#r={column:"",namesakes:!1},this.#o=null,this.#e.problem="",this.#e.redraw()}#c(t){this.version+=1,Object.assign(this.#r,t),this.#e.whileBusy(()=>this.#n())}async#n(){var i;let{version:t}=this,e=this.#o===null,r={type:"read_roster",club:this.#i,...this.#r},s=await this.#m()?await this.#e.send(r):null;t!==this.version?(this.#e.problem="",await this.#n()):s&&(this.#o=s[0],this.#l=t,this.#e.redraw(),e&&((i=document.querySelector(".preview"))==null||i.scrollIntoView({block:"nearest"})))}async#m(){var s;let t=((s=this.#s)==null?void 0:s.bytes)??new TextEncoder().encode(this.#t),{connection:e}=this.#e.results.asker,r=t.length>256e3?{message:M}:await D(e,t);return this.#e.problem=(r==null?void 0:r.message)??"",r===null}};function Y(o){let t=new k(o,()=>({type:"list_clubs"}),{givesCard:!0,afterCardChange:"/club"}),e=H(t);return v(t,{up:{label:n.tr("Front page"),path:"/"},title:()=>n.tr("Run a club or class"),draw:r=>a`
<div class="club narrow stack">
${r.clubs.length>0?W(r):u}
<section class="card" aria-labelledby="new-club-title">
<h2 id="new-club-title">${n.tr("A new club")}</h2>
<p class="help">
${n.tr("Each member gets a card to sign in with. Their games and homework are kept for you.")}
</p>
${e()}
</section>
<p class="aside">
<span class="muted">${n.tr("Made a club before, at another address?")}</span>
<button class="small" @click=${()=>t.showCard("type")}>${n.tr("I have a card")}</button>
</p>
</div>`})}function W({clubs:o}){let t=o.map(({club:e,title:r,member:s})=>({label:r,path:`/club/${e}`,note:s?n.tr("You are a member."):n.trc("of a club","You lead it."),is_main:!1}));return a`
<section class="card" aria-labelledby="clubs-title">
<h2 id="clubs-title">${n.tr("Your clubs")}</h2>
${P(t)}
</section>`}function H(o){let t=new d(o,o.redraw),e=new b(t,""),r=y(),s=async c=>{let m={name:c.get("name"),leader:c.get("leader")},f=await e.submit({type:"make_club",...m,key:r([m,e.version])});f&&o.app.go(`/club/${f[0].club}`)},i=C.recall("name")??"",l=()=>[h(n.tr("Name of the club or class"),"name",""),h(n.tr("Your name"),"leader",i),e.draw()];return()=>t.draw("stack",l(),e.buttonLabel(n.tr("Make the club")),s)}var Q=n.tr("Print it now, or save it as a file to print somewhere else.");async function J(o,t){let e=await(t.fields.length>0?X(o,t):o.press(t));e&&$(o,e,t.then)}function $(o,t,e){var r;if(e){let s=((r=o.notice)==null?void 0:r.text)??"";o.app.giveWayTo(e),o.app.announce(s)}else o.refreshQuietly();for(let s of t)s.type==="worksheet"?B(s,n.tr("Ready to print"),Q):s.type==="club_secret"&&ee(s)}function X(o,{label:t,warning:e,fields:r,command:s}){return p(o,t,i=>({draw:()=>[r.map(Z),e?a`<p class="bad">${e}</p>`:u],button:()=>n.tr("OK"),submit(l){let c=r.map(({key:m,value:f})=>{let _=l.get(m);return[m,typeof f=="number"?Number(_):_]});return i.send({...s,...Object.fromEntries(c)})}}))}function Z({key:o,label:t,value:e,is_date:r,choices:s},i){return s.length>0?w(t,o,Object.entries(s),String(e)):r?x(t,o,String(e)):h(t,o,String(e),{isOptional:!0,hasFocus:i===0})}function ee({title:o,lines:t,card:e,link:r,qr:s}){let i=a`
<p class="address">${r}</p>
${L(s,n.tr("QR code of the link"))}`,l=a`
<div class="sheet-body">
${t.map(N)}
<div class="invitation" tabindex="0">${e?O({card:e,qr:s}):i}</div>
${R({text:e,url:r})}
</div>`;new g().show(o,l)}async function te(o,t,e){let r=y(),s=await p(o,n.tr("New homework"),i=>({draw:()=>oe(e),button:()=>n.trc("a button: the homework","Set it"),async submit(l){let c={title:l.get("title"),due:l.get("due"),tasks:re(l)};return i.problem=se(c.tasks.length,e.most_tasks),i.problem?null:i.send({type:"set_homework",club:t,...c,key:r(c)})}}));s&&$(o,s)}function oe({lessons:o,levels:t,presets:e,most_tasks:r,today:s,due:i}){let l=o.map((c,m)=>a`
<label class="switch">
<input type="checkbox" name="lesson" value=${m+1}><span>${m+1}. ${c}</span>
</label>`);return a`
${h(n.tr("Title, if you like"),"title","",{isOptional:!0})}
${x(n.trc("a field: the date for homework","Due"),"due",i,s)}
<div class="counts">
${q(n.tr("Puzzles"),"puzzles",r)}
${w(n.tr("Level"),"level",Object.entries(t))}
${q(n.tr("Games"),"games",r)}
${w(n.tr("Board"),"preset",Object.entries(e))}
</div>
<p class="help">${n.tr("The board is for both puzzles and games.")}</p>
<fieldset class="lessons"><legend>${n.tr("Lessons")}</legend>${l}</fieldset>`}function q(o,t,e){return a`
<label class="field">${o}
<input name=${t} type="number" inputmode="numeric" min="0" max=${e} placeholder="0">
</label>`}function re(o){let t={preset:o.get("preset")};return[...o.getAll("lesson").map(e=>({type:"lesson",lesson:Number(e)})),...Array(Number(o.get("puzzles"))).fill({type:"puzzle",level:o.get("level"),rules:t}),...Array(Number(o.get("games"))).fill({type:"code",rules:t})]}function se(o,t){if(o===0)return n.tr("There is nothing to do yet. Tick a lesson, or give a number of puzzles or games.");let e=n.trn("That makes {count} task, and homework can have {most}. Leave some out.","That makes {count} tasks, and homework can have {most}. Leave some out.",o,{most:t});return o>t?e:""}async function ne(o,t){let e=await p(o,n.tr("Add members"),r=>{let s=new b(r,t);return{draw:()=>s.draw(),button:()=>s.buttonLabel(n.trc("a button: the new members","Add them")),submit:()=>s.submit({type:"add_members",club:t})}});e&&$(o,e)}function ie(o,t,e,r){return G(o,s=>{let i=K(s,()=>{},e,r);return o.press({label:"",warning:"",command:j(t,i)})})}function ae(o,t,e){return G(o,r=>p(o,n.tr("Rules and settings"),s=>{let i=K(r,s.redraw,e,{});return{draw:()=>i.draw(),button:()=>n.tr("Open the room"),submit:()=>s.send(j(t,i))}}))}function j(o,t){return{type:"create",...t.room,club:o,features:E}}function K(o,t,e,r){let s=o.recipes.find(i=>i.name==="class")??o.recipes[0];return new I(o,t,{name:e,recipe:{...s,settings:{...s.settings,...r}}})}async function G(o,t){var s;let e=await z();if(o.isClosed)return;if(e===null){o.notify(S);return}let r=(s=await t(e))==null?void 0:s.find(({type:i})=>i==="seated");r&&(T(r),o.app.go(`/${r.room}`))}function ut(o,t){let e=A();return t===void 0?Y(o):U(o,t,e)}export{ne as addMembers,ae as chooseRoom,ut as openForNewLeader,ie as openRoomAtOnce,J as press,te as setHomework};
