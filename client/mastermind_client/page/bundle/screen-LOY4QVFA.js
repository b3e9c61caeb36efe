import{D as A,I as K,U as J,V,b as s,c as _,d as h,f as R,g as G,i as b,j as H,k as N,l as q,m as B,n as j,o as z,q as F,t as U,v as Y,x as I,z as C}from"./chunk-5QG5PRMK.js";function X(e){return{since:Q(e.get("from"),0),until:Q(e.get("to"),1)}}function Q(e,t){let n=new Date(`${e}T00:00`),a=n.setDate(n.getDate()+t)/1e3;return Number.isNaN(a)?void 0:Math.min(Math.max(a,0),1e11)}function Z(e,t){let{since:n=0,until:a=1/0}=X(t);return e.filter(({at:o})=>n<=o&&o<a)}function ee({matches:e,edition:t},n,a){let o=e.map(({key:i})=>n.has(i)?"1":"0").join("");if(!o.includes("1"))return new URLSearchParams([...a].filter(([i])=>i==="from"||i==="to"));let r="";for(let i=0;i<o.length;i+=4){let c=o.slice(i,i+4).padEnd(4,"0");r+=parseInt(c,2).toString(16)}return new URLSearchParams({edition:t,ticks:r})}function te(e){return e.has("ticks")?{ticks:{edition:e.get("edition")??"",bits:e.get("ticks")}}:X(e)}async function ne({label:e,warning:t}){let n=new R,a=!1,r=s`
<div class="sheet-body">
<p>${t}</p>
<div class="choices">
<button autofocus @click=${()=>n.close()}>Cancel</button>
<button class="danger" @click=${()=>{a=!0,n.close()}}>${e}</button>
</div>
</div>`;return n.show("Are you sure?",r),await n.closed,a}function O(e,t,n){let{title:a,lines:o,details:r}=n.page,{app:i,asker:c}=e,d=new R,f=async l=>{d.close(),n.retry&&await i.play({...n.retry,turn:l,card:c.card},c.connection)&&(O(e,t,n),V(l))},p=l=>{let $=()=>{var g;p(!l),(g=document.querySelector("dialog .sheet-body"))==null||g.scrollTo({top:0})},m=l?"Hide the details":"Show the details",u=s`
<div class="sheet-body" .style=${I(t)}>
<div class="page" tabindex="0" role="document">
${(l?r:o).map(g=>J(t,g,f))}
</div>
${r.length>0?s`<button @click=${$}>${m}</button>`:h}
</div>`;d.show(a,u)};p(!1)}var T="/my/matches",P={text:"Working on it\u2026",tone:"plain"},y=class{reply=null;refusal=null;notice=null;remarks=[];choices=new URLSearchParams(location.search);#e;#t=!1;#n=!1;#a=!1;#o=new H;#s;constructor(t,n,{changesOften:a=!1}={}){this.app=t,this.#s=n,this.asker=new q({opened:()=>this.#c(a),failed:()=>t.redraw()}),this.#o.add(window,"close",()=>this.#i(),{capture:!0}),this.#o.add(window,"storage",()=>this.#r())}close(){this.#a=!0,this.#o.removeAll(),this.asker.connection.stop()}get isWorking(){return this.notice===P}choose(t){for(let[n,a]of Object.entries(t))a?this.choices.set(n,a):this.choices.delete(n);this.#i(),this.app.redraw()}#i(){history.replaceState(history.state,"",M(location.pathname,this.choices))}giveWayTo(t){history.replaceState(null,"",t),this.app.route()}async refresh(){let{card:t}=this.asker;if(this.#t=!1,t!==this.#e&&(this.#e=t,this.reply=null),this.refusal=null,this.notice=this.reply&&P,this.app.redraw(),t===void 0||this.#n)return;let n=this.#s();this.#n=!0;let{replies:a,refusal:o}=await this.asker.ask(n,t);if(this.#n=!1,!this.#a){if(t!==this.#e||JSON.stringify(n)!==JSON.stringify(this.#s())){await this.refresh();return}this.notice=null,o!==N&&(this.reply=a.find(r=>!L(r))??null,this.remarks=a.filter(L),this.refusal=o,this.#t=o===null),F(()=>this.app.redraw())}}async press(t){let n=this.#e;if(n===void 0||this.isWorking||t.warning&&!await ne(t)||n!==this.#e)return null;this.notify(P);let{replies:a,refusal:o}=await this.asker.ask(t.command,n);if(this.#a)return null;let r=a.filter(L).map(({text:c})=>c),i=(o==null?void 0:o.message)??r.join(" ");return this.notify(i?{text:i,tone:o?"bad":"plain"}:null),o===N&&(this.#t=!1),a.filter(({type:c})=>c==="file").forEach(j),o?null:a.filter(c=>!L(c))}async showCard(t){await z(t,{onChange:()=>this.giveWayTo(T)}),this.app.redraw()}notify(t){this.notice=t,this.app.redraw()}#r(){this.asker.card!==this.#e&&this.refresh()}#c(t){this.reply!==null&&this.app.reloadIfStale(),t||!this.#t||this.asker.card!==this.#e?this.refresh():this.notify(null)}};function L({type:e}){return e==="remark"}function M(e,t){let n=t.toString();return n?`${e}?${n}`:e}var pe=["unknown_match","no_round","list_changed","bad_message"],me=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function v(e,{up:t,title:n,draw:a,start:o}){let r=()=>s`
<div class="results">
<nav>
<a class="button" href=${t.path}><span><span aria-hidden="true">← </span>${t.label}</span></a>
<button @click=${()=>e.showCard("mine")}>My card</button>
</nav>
<main class="stack">
<h1 tabindex="-1">${n(e.reply)}</h1>
${e.reply?e.remarks.map(w):h}
${e.reply?a(e.reply):ue(e,t)}
<div class="top-bar">
${G(e.asker.connection)}
<div role="status">${fe(e)}</div>
</div>
</main>
</div>`,i=!1;return{draw:r,settle:()=>{if(document.title=`${n(e.reply)} \xB7 Mastermind`,e.reply&&!i){i=!0;let d=(o==null?void 0:o())??document.querySelector("h1");d==null||d.focus({preventScroll:!0}),d==null||d.scrollIntoView({block:"center"})}},close:()=>e.close()}}function ue(e,t){let{asker:n,refusal:a}=e,o=s`
<button class="primary" @click=${()=>e.showCard("type")}>I have a card</button>`;if(n.server!==null&&n.card===void 0)return s`
<div class="card">
<p>This browser has no card, so it has no results. If you have played before, your card brings them back.</p>
${o}
</div>`;if(a){let r=s`<button @click=${()=>e.refresh()}>Try again</button>`;return a.code==="bad_card"?r=o:pe.includes(a.code)&&(r=s`<a class="button" href=${t.path}>Choose from the list</a>`),s`
<div class="card">
<p class="bad" role="alert">${a.message}</p>
${r}
</div>`}return s`<p class="muted">Looking…</p>`}function fe(e){if(e.notice===null)return h;let t=s`<button class="small" @click=${()=>e.notify(null)}>OK</button>`;return s`
<div class="card">${w(e.notice)}${e.isWorking?h:t}</div>`}function w({text:e,tone:t}){return s`<p class=${t}>${e}</p>`}function S(e){return me.format(e*1e3)}function k(e,t,n){let a=async r=>{var i;((i=await e.press(r))==null?void 0:i.length)===0&&(n==null||n())},o=t.map(r=>s`
<button class=${r.warning?"danger":""} @click=${()=>a(r)}>
${r.label}
</button>`);return t.length>0?s`<div class="buttons">${o}</div>`:h}function E(e,t,n){var o;let a=n.map(({place:r,name:i,figures:c,color:d,members:f=""})=>s`
<tr>
<td>${r}</td>
<th scope="row">${C({name:i,color:d})}${A(f)}</th>
${c.map(p=>s`<td>${p}</td>`)}
</tr>`);return s`
<div class="places" role="group" aria-label=${e} tabindex="0">
<table>
<thead>
<tr>
<th scope="col"><span aria-hidden="true">#</span><span class="unseen">Place</span></th>
<th scope="col">${(o=n[0])!=null&&o.color?"Team":"Player"}</th>
${t.map(r=>s`<th scope="col">${r}</th>`)}
</tr>
</thead>
<tbody>${a}</tbody>
</table>
</div>`}var D=20;function x(){return{label:"Your matches",path:b.recall("list-address")??T}}function oe(e){let t=new y(e,()=>({type:"list_kept"}),{changesOften:!0}),n=`a[data-subject="${b.recall("last-opened")}"]`;return b.remember("last-opened",null),v(t,{up:{label:"Front page",path:"/"},title:()=>"Your matches",draw:a=>$e(t,a),start:()=>document.querySelector(n)})}function $e(e,t){b.remember("list-address",M(T,e.choices));let{card:n}=e.asker,a=t.matches.length+t.games.length>0,o=t.notes.filter(({tone:i})=>i==="bad"),r=async()=>{var i;await e.refresh(),e.app.announce("Everything was deleted."),(i=document.querySelector("h1"))==null||i.focus()};return s`
${o.map(({text:i})=>s`<p class="card bad strong" role="alert">${i}</p>`)}
${n&&a?B(n,()=>e.showCard("mine")):h}
${ge(e,t)}
${t.games.length>0?we(e,t):h}
<section class="card" aria-labelledby="keeping-title">
<h2 id="keeping-title">What is kept</h2>
${t.notes.filter(i=>!o.includes(i)).map(w)}
${k(e,t.buttons,r)}
</section>`}function ge(e,t){let n=s`<p class="muted">None yet. Every match in a room that you open is kept here.</p>`;return s`
<section class="card" aria-labelledby="page-title">
<h2 id="page-title" tabindex="-1">Matches in your rooms</h2>
${t.matches.length>0?be(e,t):n}
</section>`}function be(e,t){let n=Z(t.matches,e.choices),a=new Set(b.recall("ticked")),o=new Set(t.matches.map(({key:l})=>l).filter(l=>a.has(l))),r=l=>{b.remember("ticked",[...l]),e.app.redraw()},i=({key:l,at:$,summary:m})=>{let u=()=>r(o.delete(l)?o:o.add(l));return s`
<label class="switch">
<input type="checkbox" aria-label="Tick the match of ${S($)}: ${m}"
.checked=${o.has(l)} @change=${u}>
</label>`},c=()=>r(o.size>0?[]:n.map(({key:l})=>l)),d=M("/my/league",ee(t,o,e.choices)),f=s`
<div class="league-bar">
<button class="small" @click=${c}>${o.size>0?"Untick all":"Tick all"}</button>
<a class="button primary" href=${d}>
League table <small>${ye(t.matches.length,n.length,o.size)}</small>
</a>
</div>`,p=s`<p class="muted" role="status">No match was played between those dates.</p>`;return s`
<div class="dates">${ae(e,"from","From")}${ae(e,"to","To")}</div>
${n.length>0?se(e,"page",n,i):p}
${n.length+o.size>0?f:h}`}function ye(e,t,n){return n>0?n===1?"1 ticked match":`${n} ticked matches`:t===1?"This match":t===e?`All ${e} matches`:`These ${t} matches`}function ae(e,t,n){let a=o=>e.choose({[t]:o.target.value,page:""});return s`
<label class="field">${n}
<input type="date" max="9999-12-31" value=${e.choices.get(t)??""} @change=${a}>
</label>`}function we(e,{games:t}){return s`
<section class="card" aria-labelledby="games-page-title">
<h2 id="games-page-title" tabindex="-1">Your own games</h2>
${se(e,"games-page",t,()=>h)}
</section>`}function se(e,t,n,a){let o=Math.ceil(n.length/D),r=parseInt(e.choices.get(t)??"")||1,i=Math.min(Math.max(r,1),o),c=n.slice((i-1)*D,i*D),d=p=>{var l;e.choose({[t]:p===1?"":String(p)}),e.app.announce(`Page ${p} of ${o}`),(l=document.getElementById(`${t}-title`))==null||l.focus()},f=s`
<div class="pager">
<button ?disabled=${i===1} @click=${()=>d(i-1)}>Newer</button>
<span>Page ${i} of ${o}</span>
<button ?disabled=${i===o} @click=${()=>d(i+1)}>Older</button>
</div>`;return s`
<ul class="lines">${c.map(p=>s`<li>${a(p)}${ve(p)}</li>`)}</ul>
${o>1?f:h}`}function ve({key:e,at:t,title:n,summary:a,outcome:o}){return s`
<a href="${T}/${e}" data-subject=${e}
@click=${()=>b.remember("last-opened",e)}>
<strong>${S(t)}</strong>
<bdi>${o}</bdi>
<small class="muted">${n} · ${a}</small>
</a>`}var W="same-names",ie=8;function re(e){let t=new y(e,()=>({type:"show_league",choice:te(t.choices),same_names:t.choices.has(W)}));return v(t,{up:x(),title:()=>"League table",draw:n=>ke(t,n)})}function ke(e,{league:t,notes:n,buttons:a}){return s`
<p aria-live="polite">${t.summary}</p>
${n.map(w)}
${t.can_merge_names?Te(e):h}
${t.chart?xe(t.chart):h}
${t.rows.length>0?Se(t):h}
${k(e,a)}`}function Te(e){let t=e.choices.has(W);return s`
<label class="switch">
<input type="checkbox" .checked=${t} @change=${()=>{e.choose({[W]:t?"":"yes"}),e.refresh()}}>
<span>
Count people of one name as one
<small class="help">For someone who lost their card. Two people who met in a match stay apart.</small>
</span>
</label>`}function Se({headings:e,rows:t,legend:n,notices:a}){let o=t.map(r=>({...r,place:r.rank}));return s`
<div class="card">
${E("The table",e,o)}
<p class="help">${n.join(" ")}</p>
${a.map(r=>s`<p class="help">${r}</p>`)}
</div>`}function xe({caption:e,width:t,height:n,left:a,right:o,bottom:r,levels:i,days:c,lines:d}){let f=i.map(({y:m,text:u})=>_`
<path class="grid" d="M${a} ${m}H${o}"/>
<text class="level" x=${a-ie} y=${m}>${u}</text>`),p=c.map(({x:m,text:u})=>_`
<path class="grid" d="M${m} ${r}v${ie}"/>
<text class="day" x=${m} y=${n}>${u}</text>`),l=d.map(({points:m,x:u,y:g},he)=>_`
<g data-line=${he+1}><polyline points="${m}"/><circle cx=${u} cy=${g} r="4"/></g>`),$=d.map(({name:m,rating:u},g)=>s`
<li>
<svg data-line=${g+1} viewBox="0 0 32 8" aria-hidden="true"><polyline points="0,4 32,4"/></svg>
<bdi class="name">${m}</bdi> <span class="muted">${u}</span>
</li>`);return s`
<figure class="card chart">
<figcaption class="strong">${e}</figcaption>
<svg viewBox="0 0 ${t} ${n}" role="img" aria-label=${e}>${f}${p}${l}</svg>
<ul>${$}</ul>
</figure>`}function ce(e,t){let n=new y(e,()=>({type:"open_kept",key:t,round:le(n)}));return v(n,{up:x(),title:a=>a?S(a.line.at):"Your match",draw:a=>_e(n,a)})}function le({choices:e}){return Math.max(parseInt(e.get("round")??"")||1,1)}function _e(e,t){let{line:n,standings:a,notes:o,buttons:r}=t,i=()=>{e.giveWayTo(x().path),e.app.announce("It was deleted.")};return s`
<p>
<bdi class="strong">${n.outcome}</bdi>
<span class="help">${n.title} · ${n.summary}</span>
</p>
${o.map(w)}
${a?Ie(a):h}
${k(e,r,i)}
${Ce(e,t)}`}function Ie({headings:e,rows:t,caption:n}){return s`
<section class="card" aria-labelledby="standings-title">
<h2 id="standings-title">Standings</h2>
${E("Standings",e,t)}
${n?s`<p class="help">${n}</p>`:h}
</section>`}function Ce(e,{round:t,rounds:n}){let{rules:a}=t;return s`
<section class="card" aria-labelledby="round-title" .style=${I(a)}>
${n>1?Ae(e,n):h}
<h2 id="round-title" aria-live="polite">${t.title}</h2>
${de(a,t.code)}
<div class="small-boards">${t.boards.map(o=>Le(e,a,o))}</div>
${U(a)}
</section>`}function Ae(e,t){let n=le(e),a=Array.from({length:t},(c,d)=>d+1),o=c=>{a.includes(c)&&(e.choose({round:String(c)}),e.refresh())},r=c=>o(Number(c.target.value)),i=a.map(c=>s`<option value=${c} .selected=${c===n}>Round ${c}</option>`);return s`
<div class="pager">
<button data-harmless ?data-unready=${n===1} @click=${()=>o(n-1)}>Earlier</button>
<select aria-label="Round" @change=${r}>${i}</select>
<button data-harmless ?data-unready=${n===t} @click=${()=>o(n+1)}>Later</button>
</div>`}function de(e,t){return t===null?h:s`
<div class="secret" role="group" aria-label="The code">
${Y(e,[...t])}<span class="caption" aria-hidden="true">The code</span>
</div>`}function Le(e,t,{name:n,color:a,members:o,code:r,rows:i,solved:c,status:d,accuracy:f,review:p}){let l=$=>s`<button class="small" @click=${async()=>{let u=await e.press($);u&&O(e,t,u[0])}}>${$.label}</button>`;return s`
<div class="small-board" role="group" aria-label=${n} ?data-solved=${c}>
<h3>${C({name:n,color:a})}</h3>
${A(o)}
<p class="muted">${d}</p>
${de(t,r)}
<ol class="rows small">${i.map(($,m)=>K(t,$,m+1))}</ol>
<div class="verdict"><strong>${f}</strong>${p?l(p):h}</div>
</div>`}function kt(e,t,n){return t==="league"?re(e):n===void 0?oe(e):ce(e,n)}export{kt as openResults};
