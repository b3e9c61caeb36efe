import{A as T,E as O,W as _,X as A,b as r,d,f as b,g,i as m,j as k,k as y,l as v,n as S,o as x,q as C,y as I}from"./chunk-VPQIGZKB.js";async function L({label:e,warning:t}){let i=new b,n=!1,o=r`
<div class="sheet-body">
<p>${t}</p>
<div class="choices">
<button autofocus @click=${()=>i.close()}>Cancel</button>
<button class="danger" @click=${()=>{n=!0,i.close()}}>${e}</button>
</div>
</div>`;return i.show("Are you sure?",o),await i.closed,n}function V(e,t,i){return r`<button class="small" @click=${async()=>{let s=await e.press(i);s&&P(e,t,s[0])}}>${i.label}</button>`}function P(e,t,i){let{title:n,lines:s,details:o}=i.page,{app:a,asker:c}=e,h=new b,l=async p=>{h.close(),i.retry&&await a.play({...i.retry,turn:p,card:c.card},c.connection)&&(P(e,t,i),A(p))},u=p=>{let N=()=>{var f;u(!p),(f=document.querySelector("dialog .sheet-body"))==null||f.scrollTo({top:0})},E=p?"Hide the details":"Show the details",R=r`
<div class="sheet-body" .style=${I(t)}>
<div class="page" tabindex="0" role="document">
${(p?o:s).map(f=>_(t,f,l))}
</div>
${o.length>0?r`<button @click=${N}>${E}</button>`:d}
</div>`;h.show(n,R)};u(!1)}var j="/my/matches",w={text:"Working on it\u2026",tone:"plain"},W=class{reply=null;refusal=null;notice=null;remarks=[];choices=new URLSearchParams(location.search);#t;#e=!1;#i=!1;#s=!1;#n=new k;#o;#r;constructor(t,i,{changesOften:n=!1,afterCardChange:s=j}={}){this.app=t,this.#r=s,this.#o=i,this.asker=new v({opened:()=>this.#l(n),failed:()=>t.redraw()}),this.#n.add(window,"close",()=>this.#a(),{capture:!0}),this.#n.add(window,"storage",()=>this.#c())}close(){this.#s=!0,this.#n.removeAll(),this.asker.connection.stop()}get isWorking(){return this.notice===w}chosenNumber(t){return Math.max(parseInt(this.choices.get(t)??"")||1,1)}choose(t){for(let[i,n]of Object.entries(t))n?this.choices.set(i,n):this.choices.delete(i);this.#a(),this.app.redraw()}#a(){history.replaceState(history.state,"",K(location.pathname,this.choices))}giveWayTo(t){history.replaceState(null,"",t),this.app.route()}async refresh(){let{card:t}=this.asker;if(this.#e=!1,t!==this.#t&&(this.#t=t,this.reply=null),this.refusal=null,this.notice=this.reply&&w,this.app.redraw(),t===void 0||this.#i)return;let i=this.#o();this.#i=!0;let{replies:n,refusal:s}=await this.asker.ask(i,t);if(this.#i=!1,!this.#s){if(t!==this.#t||JSON.stringify(i)!==JSON.stringify(this.#o())){await this.refresh();return}this.notice=null,s!==y&&(this.reply=n.find(o=>!$(o))??null,this.remarks=n.filter($),this.refusal=s,this.#e=s===null),C(()=>this.app.redraw())}}async press(t){let i=this.#t;if(i===void 0||this.isWorking||t.warning&&!await L(t)||i!==this.#t)return null;this.notify(w);let{replies:n,refusal:s}=await this.asker.ask(t.command,i);if(this.#s)return null;let o=n.filter($).map(({text:c})=>c),a=(s==null?void 0:s.message)??o.join(" ");return this.notify(a?{text:a,tone:s?"bad":"plain"}:null),s===y&&(this.#e=!1),n.filter(({type:c})=>c==="file").forEach(S),s?null:n.filter(c=>!$(c))}async showCard(t){await x(t,{onChange:()=>this.giveWayTo(this.#r)}),this.app.redraw()}notify(t){this.notice=t,this.app.redraw()}#c(){this.asker.card!==this.#t&&this.refresh()}#l(t){this.reply!==null&&this.app.reloadIfStale(),t||!this.#e||this.asker.card!==this.#t?this.refresh():this.notify(null)}};function $({type:e}){return e==="remark"}function K(e,t){let i=t.toString();return i?`${e}?${i}`:e}var B=["unknown_match","no_round","unknown_seat","list_changed","bad_message"],G=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function ct(e,{up:t,title:i,draw:n,withoutCard:s,start:o}){let a=()=>r`
<div class="results">
<nav>
<a class="button" href=${t.path}><span><span aria-hidden="true">← </span>${t.label}</span></a>
<button @click=${()=>e.showCard("mine")}>My card</button>
</nav>
<main class="stack">
<h1 tabindex="-1">${i(e.reply)}</h1>
${e.reply?e.remarks.map(q):d}
${e.reply?n(e.reply):H(e,t,s)}
<div class="top-bar">
${g(e.asker.connection)}
<div role="status">${J(e)}</div>
</div>
</main>
</div>`,c=!1;return{draw:a,settle:()=>{if(document.title=`${i(e.reply)} \xB7 Mastermind`,e.reply&&!c){c=!0;let l=(o==null?void 0:o())??document.querySelector("h1");l==null||l.focus({preventScroll:!0}),l==null||l.scrollIntoView({block:"center"})}},close:()=>e.close()}}function H(e,t,i){let{asker:n,refusal:s}=e,o=r`
<button class="primary" @click=${()=>e.showCard("type")}>I have a card</button>`;if(n.server!==null&&n.card===void 0)return r`
${i}
<div class="card">
<p>This browser has no card, so it has no results. If you have played before, your card brings them back.</p>
${o}
</div>`;if(s){let a=r`<button @click=${()=>e.refresh()}>Try again</button>`;return s.code==="bad_card"?a=o:B.includes(s.code)&&(a=r`<a class="button" href=${t.path}>Choose from the list</a>`),r`
<div class="card">
<p class="bad" role="alert">${s.message}</p>
${a}
</div>`}return r`<p class="muted">Looking…</p>`}function J(e){if(e.notice===null)return d;let t=r`<button class="small" @click=${()=>e.notify(null)}>OK</button>`;return r`
<div class="card">${q(e.notice)}${e.isWorking?d:t}</div>`}function q({text:e,tone:t}){return r`<p class=${t}>${e}</p>`}function M(e){return G.format(e*1e3)}function lt(e,t,i){let n=async o=>{var a;((a=await e.press(o))==null?void 0:a.length)===0&&(i==null||i())},s=t.map(o=>r`
<button class=${o.warning?"danger":""} @click=${()=>n(o)}>
${o.label}
</button>`);return t.length>0?r`<div class="buttons">${s}</div>`:d}function dt(e,t,i){var s;let n=i.map(({place:o,name:a,figures:c,color:h,members:l=""})=>r`
<tr>
<td>${o}</td>
<th scope="row">${T({name:a,color:h})}${O(l)}</th>
${c.map(u=>r`<td>${u}</td>`)}
</tr>`);return r`
<div class="places" role="group" aria-label=${e} tabindex="0">
<table>
<thead>
<tr>
<th scope="col"><span aria-hidden="true">#</span><span class="unseen">Place</span></th>
<th scope="col">${(s=i[0])!=null&&s.color?"Team":"Player"}</th>
${t.map(o=>r`<th scope="col">${o}</th>`)}
</tr>
</thead>
<tbody>${n}</tbody>
</table>
</div>`}function mt({key:e,at:t,title:i,summary:n,outcome:s},o){return r`
<a href=${o} data-subject=${e} @click=${()=>m.remember("last-opened",e)}>
<strong>${M(t)}</strong>
<bdi>${s}</bdi>
<small class="muted">${i} · ${n}</small>
</a>`}function $t(){let e=`a[data-subject="${m.recall("last-opened")}"]`;return m.remember("last-opened",null),()=>document.querySelector(e)}function bt(e,t,i,n,s){let o=c=>{var h;e.choose({[t]:c===1?"":String(c)}),e.app.announce(`Page ${c} of ${n}`),(h=document.getElementById(`${t}-title`))==null||h.focus(),s==null||s()},a=r`
<div class="pager">
<button ?disabled=${i===1} @click=${()=>o(i-1)}>Newer</button>
<span>Page ${i} of ${n}</span>
<button ?disabled=${i===n} @click=${()=>o(i+1)}>Older</button>
</div>`;return n>1?a:d}export{V as a,j as b,W as c,K as d,ct as e,q as f,M as g,lt as h,dt as i,mt as j,$t as k,bt as l};
