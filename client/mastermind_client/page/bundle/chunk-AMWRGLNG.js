import{A as w,D as $,F as v,H as g,b as n,d as h,j as k,qa as b,va as C,w as y,y as p,za as S}from"./chunk-NV5V7NIO.js";var T=["unknown_match","no_round","unknown_seat","list_changed","bad_message"],_=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function E(e,{up:t,title:s,draw:r,withoutCard:a,wayOn:i,start:o}){let l=()=>n`
<div class="results">
<nav>
<a class="button" href=${t.path}><span><span aria-hidden="true">← </span>${t.label}</span></a>
<button @click=${()=>e.showCard("mine")}>My card</button>
</nav>
<main class="stack">
<h1 tabindex="-1">${s(e.reply)}</h1>
${e.reply?e.remarks.map(x):h}
${e.reply?r(e.reply):A(e,t,a,i)}
<div class="top-bar">
${k(e.asker.connection)}
<div role="status">${N(e)}</div>
</div>
</main>
</div>`,d=!1;return{draw:l,settle:()=>{if(document.title=`${s(e.reply)} \xB7 Mastermind`,e.reply&&!d){d=!0;let c=(o==null?void 0:o())??document.querySelector("h1");c==null||c.focus({preventScroll:!0}),c==null||c.scrollIntoView({block:"center"})}},close:()=>e.close()}}function A(e,t,s,r){let{asker:a,refusal:i}=e,o=n`
<button class="primary" @click=${()=>e.showCard("type")}>I have a card</button>`;if(a.server!==null&&a.card===void 0&&!e.givesCard)return n`
${s}
<div class="card">
<p>This browser has no card, so it has no results. If you have played before, your card brings them back.</p>
${o}
</div>`;if(i){let l=n`<button @click=${()=>e.refresh()}>Try again</button>`;return i.code==="bad_card"?l=o:T.includes(i.code)&&(l=n`<a class="button" href=${t.path}>Choose from the list</a>`),n`
<div class="card">
<p class="bad" role="alert">${i.message}</p>
${(r==null?void 0:r(i))??l}
</div>`}return n`<p class="muted">Looking…</p>`}function N(e){if(e.notice===null)return h;let t=n`<button class="small" @click=${()=>e.notify(null)}>OK</button>`;return n`
<div class="card">${x(e.notice)}${e.isWorking?h:t}</div>`}function x({text:e,tone:t}){return n`<p class=${t}>${e}</p>`}function R(e){return _.format(e*1e3)}function K(e,t,s){let r=async i=>{var o;((o=await e.press(i))==null?void 0:o.length)===0&&(s==null||s())},a=t.map(i=>n`
<button class=${i.warning?"danger":""} @click=${()=>r(i)}>
${i.label}
</button>`);return t.length>0?n`<div class="buttons">${a}</div>`:h}function j(e,t,s){var a;let r=s.map(({place:i,name:o,figures:l,color:d,members:m=""})=>n`
<tr>
<td>${i||"\u2013"}</td>
<th scope="row">${C({name:o,color:d})}${S(m)}</th>
${l.map(c=>n`<td>${c}</td>`)}
</tr>`);return n`
<div class="places" role="group" aria-label=${e} tabindex="0">
<table>
<thead>
<tr>
<th scope="col"><span aria-hidden="true">#</span><span class="unseen">Place</span></th>
<th scope="col">${(a=s[0])!=null&&a.color?"Team":"Player"}</th>
${t.map(i=>n`<th scope="col">${i}</th>`)}
</tr>
</thead>
<tbody>${r}</tbody>
</table>
</div>`}var L="/my/matches",u={text:"Working on it\u2026",tone:"plain"},I=class{reply=null;refusal=null;notice=null;remarks=[];choices=new URLSearchParams(location.search);isClosed=!1;listeners=new y;#e;#t=!1;#s=!1;#i;#r;constructor(t,s,{changesOften:r=!1,givesCard:a=!1,afterCardChange:i=L}={}){this.app=t,this.givesCard=a,this.#r=i,this.#i=s,this.asker=new w({opened:()=>this.#o(r),failed:()=>t.redraw()}),this.listeners.add(window,"close",()=>this.#a(),{capture:!0}),this.listeners.add(window,"storage",()=>this.#n())}close(){this.isClosed=!0,this.listeners.removeAll(),this.asker.connection.stop()}get isWorking(){return this.notice===u}chosenNumber(t){return Math.max(parseInt(this.choices.get(t)??"")||1,1)}choose(t){for(let[s,r]of Object.entries(t))r?this.choices.set(s,r):this.choices.delete(s);this.#a(),this.app.redraw()}#a(){history.replaceState(history.state,"",M(location.pathname,this.choices))}refreshQuietly(){!this.#s&&this.notice===null&&this.asker.connection.isOpen&&this.refresh(null)}async refresh(t=u){let{card:s}=this.asker;if(this.#t=!1,s!==this.#e&&(this.#e=s,this.reply=null),this.refusal=null,this.notice=this.reply&&t,this.app.redraw(),s===void 0&&!this.givesCard||this.#s)return;let r=this.#i();this.#s=!0;let{replies:a,refusal:i}=await(s===void 0||this.givesCard?this.asker.askAsMe(r):this.asker.ask(r,s));if(this.#s=!1,!this.isClosed){if(s!==this.asker.card||JSON.stringify(r)!==JSON.stringify(this.#i())){await this.refresh();return}this.notice=null,i!==p&&(this.reply=a.find(o=>!f(o))??null,this.remarks=a.filter(f),this.refusal=i,this.#t=i===null),g(()=>this.app.redraw())}}async press(t){let s=this.#e;if(s===void 0||this.isWorking||t.warning&&!await b(t)||s!==this.#e)return null;this.notify(u);let{replies:r,refusal:a}=await this.asker.ask(t.command,s);if(this.isClosed)return null;let i=r.filter(f).map(({text:l})=>l),o=(a==null?void 0:a.message)??i.join(" ");return this.notify(o?{text:o,tone:a?"bad":"plain"}:null),a===p&&(this.#t=!1),r.filter(({type:l})=>l==="file").forEach($),a?null:r.filter(l=>!f(l))}async showCard(t){await v(t,{onChange:()=>this.app.giveWayTo(this.#r)}),this.app.redraw()}notify(t){this.notice=t,this.app.redraw()}#n(){this.asker.card!==this.#e&&this.refresh()}#o(t){this.reply!==null&&this.app.reloadIfStale(),t||!this.#t||this.asker.card!==this.#e?this.refresh():this.notify(null)}};function f({type:e}){return e==="remark"}function M(e,t){let s=t.toString();return s?`${e}?${s}`:e}export{E as a,x as b,R as c,K as d,j as e,L as f,I as g,M as h};
