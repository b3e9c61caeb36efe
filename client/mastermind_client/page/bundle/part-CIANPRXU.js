import{a as I}from"./chunk-EJMTK3SY.js";import{a as B}from"./chunk-IG6HVVBR.js";import{a as P}from"./chunk-KDYWSOIL.js";import{a as g,e as z,j as v}from"./chunk-AMJCUDM2.js";import{D as C,E,K as T,L,Pa as R,b as _,c as y,e as i,g as m,ka as O,l as $,n as S,y as A}from"./chunk-GSPBV3IH.js";var p=class{problem="";#t=!1;constructor(e,t){this.results=e,this.redraw=t}async send(e){var r;let{results:t}=this,o=await t.press({label:"",warning:"",command:e});return o===null&&((r=t.notice)==null?void 0:r.tone)==="bad"&&(this.problem=t.notice.text,t.notify(null)),o}async whileBusy(e){this.#t||(this.#t=!0,this.problem="",this.redraw(),await e(),this.#t=!1,this.redraw())}draw(e,t,o,r){return i`
<form class=${e} @submit=${a=>{a.preventDefault();let l=new FormData(a.target);this.whileBusy(()=>r(l))}}>
${t}
<div class="form-foot">
${this.problem?i`<p class="bad" role="alert">${this.problem}</p>`:m}
<button class="primary" ?data-unready=${this.#t}>${o}</button>
</div>
</form>`}};async function u(s,e,t){let o=new $("new-game club"),r=null,n=async h=>{r=c.submit(h),await r&&o.close()},a=()=>o.show(e,l.draw("sheet-body",c.draw(),c.button(),n)),l=new p(s,a),c=t(l);return a(),await o.closed,r}function d(s,e,t,{isOptional:o=!1,hasFocus:r=!1}={}){return i`
<label class="field">${s}
<input name=${e} value=${t} ?required=${!o} ?autofocus=${r} autocomplete="off" dir="auto">
</label>`}function k(s,e,t,o){return i`
<label class="field">${s}
<input type="date" name=${e} value=${t} min=${o??m} max="9999-12-31" required>
</label>`}function b(s,e,t,o){let r=t.map(([n,a])=>i`<option value=${n} ?selected=${n===o}>${a}</option>`);return i`<label class="field">${s}<select name=${e} aria-label=${s}>${r}</select></label>`}function N(s,e,t){let o=new v(s,()=>({type:"list_clubs"}),{givesCard:!0,afterCardChange:`/club/${e}#key=${t}`}),r=new p(o,o.redraw),n=async()=>{await r.send({type:"accept_invitation",club:e,key:t})&&s.giveWayTo(`/club/${e}`)},a=i`
<p class="strong">You are invited to be a leader of a club.</p>
<p>Leaders open its rooms, set its homework, and see every member's results.</p>
<p class="help">The invitation works once. Accept it on a device of your own.</p>`;return g(o,{up:{label:"Front page",path:"/"},title:()=>"Lead this club?",draw:()=>i`<div class="club narrow">${r.draw("card",a,"Become a leader",n)}</div>`})}async function U(s,e){for(let t=0;t===0||t<e.length;t+=2700){let o=btoa(String.fromCharCode(...e.subarray(t,t+2700))),r=await s.request({type:"upload",data:o,offset:t});if(r)return r;await new Promise(n=>setTimeout(n,20))}return null}var D=`That is too large for a list of names: the most is ${256e3/1e3} kB. Paste just the names.`,G="That file could not be opened. Choose it again, or paste the names.",f=class{version=0;#t="";#r=null;#o={column:"",namesakes:!1};#s=null;#l=-1;#e;#i;constructor(e,t){this.#e=e,this.#i=t}buttonLabel(e){return this.#s?e:"Check the names"}async submit(e){if(this.#l!==this.version)return await this.#n(),null;let{column:t,namesakes:o}=this.#o;return await this.#m()?this.#e.send({...e,column:t,...this.#i&&{namesakes:o}}):null}draw(){return i`${this.#r?this.#p(this.#r.name):this.#u()}${this.#d()}`}#u(){let e=t=>{this.#t=t.target.value,this.#a()};return i`
<label class="field">Names, one on each line
<textarea rows="6" dir="auto" autocomplete="off" spellcheck="false" .defaultValue=${this.#t}
@input=${e}></textarea>
</label>
<label class="field">Or a file: text, CSV or Excel
<input type="file" accept=".txt,.csv,.tsv,.xlsx" @change=${t=>this.#b(t.target)}>
</label>`}#p(e){return i`
<p class="aside">
<bdi class="strong">${e}</bdi>
<button type="button" class="small" @click=${()=>{this.#r=null,this.#a()}}>Remove the file</button>
</p>`}#d(){if(this.#s===null)return m;let{summary:e,columns:t,is_in_doubt:o}=this.#s;return i`
<div class="stack preview">
<p class="strong" role="status">${e}</p>
${t.length>1?this.#f(this.#s):m}
${o?m:this.#h(this.#s)}
</div>`}#h({names:e,notes:t,has_known_names:o}){let{namesakes:r}=this.#o,n=i`
<label class="switch">
<input type="checkbox" .checked=${r} @change=${()=>this.#c({namesakes:!r})}>
<span>Add names that the club has already <small class="help">For another person of the same name.</small></span>
</label>`,a=e.map(l=>i`<li><bdi translate="no">${l}</bdi></li>`);return i`
${t.map(l=>i`<p class="help">${l}</p>`)}
${o?n:m}
<ol aria-label="The names that were read">${a}</ol>`}#f({columns:e,column:t,is_in_doubt:o}){let r=this.#o.column||(o?"":t),n=e.map(({key:a,label:l})=>i`
<label class="switch" ?data-chosen=${a===r}>
<input type="radio" name="column" required .checked=${a===r} @change=${()=>this.#c({column:a})}>
<bdi>${l}</bdi>
</label>`);return i`<fieldset class="recipes"><legend>Where are the names?</legend>${n}</fieldset>`}async#b(e){var r;let t=(r=e.files)==null?void 0:r[0];if(t===void 0)return;let o=t.size>256e3?null:await t.arrayBuffer().catch(()=>null);if(o===null){e.value="",this.#e.problem=t.size>256e3?D:G,this.#e.redraw();return}this.#r={name:t.name,bytes:new Uint8Array(o)},this.#a(),await this.#e.whileBusy(()=>this.#n())}#a(){this.version+=1,this.#o={column:"",namesakes:!1},this.#s=null,this.#e.problem="",this.#e.redraw()}#c(e){this.version+=1,Object.assign(this.#o,e),this.#e.whileBusy(()=>this.#n())}async#n(){var n;let{version:e}=this,t=this.#s===null,o={type:"read_roster",club:this.#i,...this.#o},r=await this.#m()?await this.#e.send(o):null;e!==this.version?(this.#e.problem="",await this.#n()):r&&(this.#s=r[0],this.#l=e,this.#e.redraw(),t&&((n=document.querySelector(".preview"))==null||n.scrollIntoView({block:"nearest"})))}async#m(){var r;let e=((r=this.#r)==null?void 0:r.bytes)??new TextEncoder().encode(this.#t),{connection:t}=this.#e.results.asker,o=e.length>256e3?{message:D}:await U(t,e);return this.#e.problem=(o==null?void 0:o.message)??"",o===null}};function Y(s){let e=new v(s,()=>({type:"list_clubs"}),{givesCard:!0,afterCardChange:"/club"}),t=W(e);return g(e,{up:{label:"Front page",path:"/"},title:()=>"Run a club or class",draw:o=>i`
<div class="club narrow stack">
${o.clubs.length>0?V(o):m}
<section class="card" aria-labelledby="new-club-title">
<h2 id="new-club-title">A new club</h2>
<p class="help">Each member gets a card to sign in with. Their games and homework are kept for you.</p>
${t()}
</section>
<p class="aside">
<span class="muted">Made a club before, at another address?</span>
<button class="small" @click=${()=>e.showCard("type")}>I have a card</button>
</p>
</div>`})}function V({clubs:s}){let e=s.map(({club:t,title:o,member:r})=>({label:o,path:`/club/${t}`,note:r?"You are a member.":"You lead it.",is_main:!1}));return i`
<section class="card" aria-labelledby="clubs-title">
<h2 id="clubs-title">Your clubs</h2>
${P(e)}
</section>`}function W(s){let e=new p(s,s.redraw),t=new f(e,""),o=y(),r=async l=>{let c={name:l.get("name"),leader:l.get("leader")},h=await t.submit({type:"make_club",...c,key:o([c,t.version])});h&&s.app.go(`/club/${h[0].club}`)},n=S.recall("name")??"",a=()=>[d("Name of the club or class","name",""),d("Your name","leader",n),t.draw()];return()=>e.draw("stack",a(),t.buttonLabel("Make the club"),r)}var H="Print it now, or save it as a file to print somewhere else.";async function Q(s,e){let t=await(e.fields.length>0?J(s,e):s.press(e));t&&w(s,t,e.then)}function w(s,e,t){var o;if(t){let r=((o=s.notice)==null?void 0:o.text)??"";s.app.giveWayTo(t),s.app.announce(r)}else s.refreshQuietly();for(let r of e)r.type==="worksheet"?B(r,"Ready to print",H):r.type==="club_secret"&&Z(r)}function J(s,{label:e,warning:t,fields:o,command:r}){return u(s,e,n=>({draw:()=>[o.map(X),t?i`<p class="bad">${t}</p>`:m],button:()=>"OK",submit(a){let l=o.map(({key:c,value:h})=>{let F=a.get(c);return[c,typeof h=="number"?Number(F):F]});return n.send({...r,...Object.fromEntries(l)})}}))}function X({key:s,label:e,value:t,is_date:o,choices:r},n){return r.length>0?b(e,s,Object.entries(r),String(t)):o?k(e,s,String(t)):d(e,s,String(t),{isOptional:!0,hasFocus:n===0})}function Z({title:s,lines:e,card:t,link:o,qr:r}){let n=i`
<p class="address">${o}</p>
${T(r,"QR code of the link")}`,a=i`
<div class="sheet-body">
${e.map(z)}
<div class="invitation" tabindex="0">${t?L({card:t,qr:r}):n}</div>
${R({text:t,url:o})}
</div>`;new $().show(s,a)}async function ee(s,e,t){let o=y(),r=await u(s,"New homework",n=>({draw:()=>te(t),button:()=>"Set it",async submit(a){let l={title:a.get("title"),due:a.get("due"),tasks:se(a)};return n.problem=oe(l.tasks.length,t.most_tasks),n.problem?null:n.send({type:"set_homework",club:e,...l,key:o(l)})}}));r&&w(s,r)}function te({lessons:s,levels:e,presets:t,most_tasks:o,today:r,due:n}){let a=s.map((l,c)=>i`
<label class="switch">
<input type="checkbox" name="lesson" value=${c+1}><span>${c+1}. ${l}</span>
</label>`);return i`
${d("Title, if you like","title","",{isOptional:!0})}
${k("Due","due",n,r)}
<div class="counts">
${q("Puzzles","puzzles",o)}
${b("Level","level",e.map(l=>[l,l]))}
${q("Games","games",o)}
${b("Board","preset",Object.entries(t))}
</div>
<p class="help">The board is for both puzzles and games.</p>
<fieldset class="lessons"><legend>Lessons</legend>${a}</fieldset>`}function q(s,e,t){return i`
<label class="field">${s}
<input name=${e} type="number" inputmode="numeric" min="0" max=${t} placeholder="0">
</label>`}function se(s){let e={preset:s.get("preset")};return[...s.getAll("lesson").map(t=>({type:"lesson",lesson:Number(t)})),...Array(Number(s.get("puzzles"))).fill({type:"puzzle",level:s.get("level"),rules:e}),...Array(Number(s.get("games"))).fill({type:"code",rules:e})]}function oe(s,e){return s===0?"There is nothing to do yet. Tick a lesson, or give a number of puzzles or games.":s>e?`That makes ${s} tasks, and homework can have ${e}. Leave some out.`:""}async function re(s,e){let t=await u(s,"Add members",o=>{let r=new f(o,e);return{draw:()=>r.draw(),button:()=>r.buttonLabel("Add them"),submit:()=>r.submit({type:"add_members",club:e})}});t&&w(s,t)}function ne(s,e,t,o){return K(s,r=>{let n=j(r,()=>{},t,o);return s.press({label:"",warning:"",command:M(e,n)})})}function ie(s,e,t){return K(s,o=>u(s,"Rules and settings",r=>{let n=j(o,r.redraw,t,{});return{draw:()=>n.draw(),button:()=>"Open the room",submit:()=>r.send(M(e,n))}}))}function M(s,e){return{type:"create",...e.room,club:s,features:C}}function j(s,e,t,o){let r=s.recipes.find(n=>n.name==="class")??s.recipes[0];return new I(s,e,{name:t,recipe:{...r,settings:{...r.settings,...o}}})}async function K(s,e){var r;let t=await O();if(s.isClosed)return;if(t===null){s.notify({text:E.message,tone:"bad"});return}let o=(r=await e(t))==null?void 0:r.find(({type:n})=>n==="seated");o&&(A(o),s.app.go(`/${o.room}`))}function st(s,e){let t=_();return e===void 0?Y(s):N(s,e,t)}export{re as addMembers,ie as chooseRoom,st as openForNewLeader,ne as openRoomAtOnce,Q as press,ee as setHomework};
